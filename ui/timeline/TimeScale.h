#pragma once

#include "acquisition/core/Time.h"

#include <cmath>
#include <optional>

namespace countertop {

/// Maps time to horizontal pixels.
struct TimeScale {
    TimeRange range;
    double left = 0;
    double width = 1;
    double pixelRatio = 1;

    double xOf(Timestamp time) const
    {
        return left + width * toSeconds(time - range.begin) / toSeconds(std::max(range.length(), 1ns));
    }
    Duration lengthOf(double pixels) const { return fromSeconds(toSeconds(range.length()) * pixels / width); }
    Timestamp timeAt(double x) const { return range.begin + lengthOf(x - left); }
    Duration perPixel() const { return std::max(lengthOf(1), 1ns); }
    bool covers(double x) const { return x >= left && x < left + width; }

    /// Widens the range by less than a device pixel, so that it only ever moves by whole ones.
    void snapToPixels()
    {
        const double pixels = width * pixelRatio;
        const Duration step(std::llround(std::ceil(static_cast<double>(range.length().count()) / pixels)));
        range.end += (step - range.end.time_since_epoch() % step) % step;
        range.begin = range.end - Duration(std::llround(static_cast<double>(step.count()) * pixels));
    }

    /// By how many device pixels things have moved left since `earlier`, if that is all that has happened.
    std::optional<int> scrolledSince(const TimeScale& earlier) const
    {
        const double pixels = (earlier.xOf(range.begin) - left) * pixelRatio;
        const bool isAlike = range.length() == earlier.range.length() && left == earlier.left &&
                             width == earlier.width && pixelRatio == earlier.pixelRatio;
        if (!isAlike || pixels < 0 || pixels > width * pixelRatio || std::abs(pixels - std::round(pixels)) > 1e-3)
            return std::nullopt;
        return static_cast<int>(std::round(pixels));
    }
};

} // namespace countertop
