#pragma once

#include "models/import/LogImport.h"
#include "models/import/traces/Trace.h"

namespace countertop {

/// `format` is its name for people. Throws Error if there is no span.
Imported sessionOf(Trace trace, const QString& path, const QString& format);

} // namespace countertop
