#pragma once

#include "models/dashboard/AxisChoice.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace countertop {

/// A vertical axis. Unless it is logarithmic or its ends were chosen, it includes zero and ends on round numbers.
struct ValueAxis {
    double low = 0;
    double high = 1;
    double step = 1; ///< If it is logarithmic, in decades.
    bool isLogarithmic = false;

    static ValueAxis covering(double min, double max, int mostDivisions);
    static ValueAxis percent(int mostDivisions);
    /// Over whole decades. `least` is the smallest value above zero.
    static ValueAxis logarithmic(double least, double max, int mostDivisions);
    /// With those ends of the choice that leave it a range.
    ValueAxis withEndsOf(const AxisChoice& choice, int mostDivisions) const;

    /// On a scale along which the axis is even. What has no logarithm lies at the bottom.
    double placeOf(double value) const { return isLogarithmic ? std::log10(std::max(value, low)) : value; }

    /// Whether it can stay for these values: they fit, and use a fair part of it.
    bool stillSuits(double min, double max) const;

    std::vector<double> ticks() const;
    bool operator==(const ValueAxis&) const = default;
};

} // namespace countertop
