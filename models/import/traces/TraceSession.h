#pragma once

#include "models/import/LogImport.h"
#include "models/spans/SpanPairer.h"

namespace countertop {

inline constexpr std::size_t mostTracedSpans = 20'000'000;

/// What a file of spans holds, on its own clock.
struct Trace {
    SpanList spans; ///< In any order. Of two that are equal, the first is the outer.
    std::vector<Marker> markers;
    std::optional<WallTime> zero; ///< Of that clock.
    QStringList notes;
};

/// `format` is for the session's list of logs. Throws Error if there is no span.
Imported sessionOf(Trace trace, const QString& path, const char* format);

} // namespace countertop
