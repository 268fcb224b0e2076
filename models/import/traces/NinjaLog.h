#pragma once

#include "models/import/traces/Trace.h"

#include <iosfwd>

namespace countertop {

/// A .ninja_log holds many builds. It opens as the last, and beside other files as those of their time. Throws Error.
Trace readNinjaLog(std::istream& text, const QString& path);

} // namespace countertop
