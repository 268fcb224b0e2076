#pragma once

#include "acquisition/core/Marker.h"
#include "acquisition/core/Span.h"

#include <QStringList>

#include <functional>
#include <optional>

namespace countertop {

inline constexpr std::size_t mostTracedSpans = 20'000'000;

/// What a file of spans holds, on its own clock.
struct Trace {
    SpanList spans; ///< In any order. Of two that are equal, the first is the outer.
    std::vector<Marker> markers;
    std::optional<WallTime> zero; ///< Of that clock.
    QStringList notes;
    /// Of a file that holds more than this: what it has of that time, if anything.
    std::function<std::optional<Trace>(WallTime, WallTime)> during;
};

} // namespace countertop
