#pragma once

#include "models/import/LogImport.h"
#include "models/import/traces/Trace.h"

namespace countertop {

/// A session over `range`, with nothing in it yet, for a file whose clock began at `zero`. Throws Error.
Imported emptyTraceOf(TimeRange range, std::optional<WallTime> zero, const QString& path, const QString& format,
                      const QStringList& notes);

/// `format` is its name for people. Throws Error if there is no span.
Imported sessionOf(Trace trace, const QString& path, const QString& format);

} // namespace countertop
