#pragma once

#include "models/import/LogImport.h"

namespace countertop {

/// The name of its format for a file of spans or stacks, which may be compressed with gzip, or a Power Profiler's;
/// otherwise empty.
QString traceFormatOf(const QString& path);

/// `progress` gets the share that is done, and may throw. Throws Error.
Imported readTraceFile(const QString& path, const std::function<void(double)>& progress);

} // namespace countertop
