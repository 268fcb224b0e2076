#pragma once

#include "models/import/LogImport.h"

namespace countertop {

/// What Nordic's Power Profiler saves.
bool isPpk2File(const QString& path);

/// With `volts` it has watts too. `progress` gets the share that is done, and may throw. Throws Error.
Imported readPpk2File(const QString& path, std::optional<double> volts, const std::function<void(double)>& progress);

} // namespace countertop
