#pragma once

#include <QString>

class QProcess;

namespace countertop {

// What `record` and `run` both need for the user's command.

/// Throws Error if it cannot be run. Call it before creating any output, so that a typing error replaces no file.
void checkProgram(const QString& program);

/// Throws Error if it never started.
void checkStart(const QProcess& command);

/// As a shell reports it: 128 plus the signal's number if one ended it.
int shellStatusOf(const QProcess& command);

} // namespace countertop
