#pragma once

#include "models/import/traces/TraceSession.h"

#include <iosfwd>

namespace countertop {

/// The Trace Event Format, as PyTorch's profiler, clang -ftime-trace and Chrome write it. Throws Error.
Imported readChromeTrace(std::istream& json, const QString& path);

} // namespace countertop
