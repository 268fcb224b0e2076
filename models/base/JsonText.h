#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonValue>

#include <cmath>
#include <optional>

namespace countertop {

/// With the control characters that Qt lets through escaped too, since a terminal obeys them.
QByteArray jsonText(const QJsonObject& object, QJsonDocument::JsonFormat format);

/// Null for nothing, and for what JSON cannot hold.
inline QJsonValue jsonNumber(std::optional<double> number)
{
    return number && std::isfinite(*number) ? QJsonValue(*number) : QJsonValue();
}

} // namespace countertop
