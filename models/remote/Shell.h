#pragma once

#include <QStringList>

class QProcess;

namespace countertop {

// All that this layer needs from the operating system beyond Qt.

/// Of all those of this process that have ended.
double cpuSecondsOfChildren();

/// Has the system's shell run `command`. Ctrl-C in our terminal does not reach it, so that it can send its last
/// samples.
void startInShell(QProcess& process, const QString& command);
/// Ends the process and those that it started, first politely.
void endWithDescendants(QProcess& process);
/// A command in which each of these stays one word, whatever it holds.
QString shellCommand(const QStringList& words);

} // namespace countertop
