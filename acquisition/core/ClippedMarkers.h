#pragma once

#include "acquisition/core/Marker.h"

#include <span>
#include <vector>

namespace countertop {

/// The markers that lie in `range`, and the parts of named ranges that do.
inline std::vector<Marker> clippedTo(std::span<const Marker> markers, TimeRange range)
{
    std::vector<Marker> inside;
    for (const Marker& marker : markers) {
        const TimeRange part = marker.range().overlap(range);
        if (marker.isRange() ? !part.isEmpty() : range.contains(marker.range()))
            inside.push_back({part.begin, marker.text, part.length()});
    }
    return inside;
}

} // namespace countertop
