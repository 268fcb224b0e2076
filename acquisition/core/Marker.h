#pragma once

#include "acquisition/core/Time.h"

#include <string>

namespace countertop {

/// A note on one moment of the timeline, or the name of a range that begins there.
struct Marker {
    Timestamp time;
    std::string text;
    Duration length{};

    bool isRange() const { return length > Duration::zero(); }
    TimeRange range() const { return {time, time + length}; }
    bool operator==(const Marker&) const = default;
};

} // namespace countertop
