#pragma once

#include <QJsonObject>

class QIODevice;

namespace countertop {

/// Results, to standard output. These throw Error if it cannot be written.
void printResult(const std::function<void(QIODevice&)>& write);
void printResult(const QString& text);
void printResult(const QJsonObject& json);

/// One line to standard error.
void printMessage(const QString& text);

/// A line on standard error that the next one replaces; only on a terminal. Empty text clears it.
void printProgress(const QString& text);

} // namespace countertop
