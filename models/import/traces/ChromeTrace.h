#pragma once

#include "models/import/traces/Trace.h"

#include <iosfwd>

namespace countertop {

/// The Trace Event Format, as PyTorch's profiler, clang -ftime-trace and Chrome write it. Throws Error.
Trace readChromeTrace(std::istream& json, const QString& path);

} // namespace countertop
