#pragma once

#include "models/import/traces/TraceSession.h"

#include <iosfwd>

namespace countertop {

/// A .ninja_log holds many builds. It opens as the last, and beside other files as those of their time. Throws Error.
Imported readNinjaLog(std::istream& text, const QString& path);

} // namespace countertop
