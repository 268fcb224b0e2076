#pragma once

#include "acquisition/core/Time.h"

#include <string>

namespace countertop {

/// A note on one moment of the timeline.
struct Marker {
    Timestamp time;
    std::string text;

    bool operator==(const Marker&) const = default;
};

} // namespace countertop
