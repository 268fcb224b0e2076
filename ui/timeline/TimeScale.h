#pragma once

#include "acquisition/core/Time.h"

namespace countertop {

/// Maps time to horizontal pixels.
struct TimeScale {
    TimeRange range;
    double left = 0;
    double width = 1;

    double xOf(Timestamp time) const
    {
        return left + width * toSeconds(time - range.begin) / toSeconds(std::max(range.length(), 1ns));
    }
    Duration lengthOf(double pixels) const { return fromSeconds(toSeconds(range.length()) * pixels / width); }
    Timestamp timeAt(double x) const { return range.begin + lengthOf(x - left); }
    Duration perPixel() const { return std::max(lengthOf(1), 1ns); }
    bool covers(double x) const { return x >= left && x < left + width; }
};

} // namespace countertop
