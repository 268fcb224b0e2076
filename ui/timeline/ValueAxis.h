#pragma once

#include <vector>

namespace countertop {

/// A vertical axis that includes zero and ends on round numbers.
struct ValueAxis {
    double low = 0;
    double high = 1;
    double step = 1;

    static ValueAxis covering(double min, double max, int mostDivisions);
    static ValueAxis percent(int mostDivisions);

    /// Whether it can stay for these values: they fit, and use a fair part of it.
    bool stillSuits(double min, double max) const;

    std::vector<double> ticks() const;
    bool operator==(const ValueAxis&) const = default;
};

} // namespace countertop
