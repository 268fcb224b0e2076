#include "ui/timeline/ValueAxis.h"

#include <algorithm>
#include <cmath>

namespace countertop {

ValueAxis ValueAxis::covering(double min, double max, int mostDivisions)
{
    constexpr double farthest = 1e30;
    min = std::clamp(min, -farthest, 0.0);
    max = std::clamp(max, 0.0, farthest);
    if (max - min < 1 / farthest)
        return {};

    const double leastStep = (max - min) / std::max(mostDivisions, 1);
    const double decade = std::pow(10.0, std::floor(std::log10(leastStep)));
    double step = 10 * decade;
    for (const double multiple : {8.0, 6.0, 5.0, 4.0, 3.0, 2.5, 2.0, 1.5, 1.0}) {
        if (multiple * decade >= leastStep)
            step = multiple * decade;
    }
    return {std::floor(min / step) * step, std::ceil(max / step) * step, step};
}

ValueAxis ValueAxis::percent(int mostDivisions)
{
    if (mostDivisions >= 4)
        return {0, 100, 25};
    return {0, 100, mostDivisions >= 2 ? 50.0 : 100.0};
}

bool ValueAxis::stillSuits(double min, double max) const
{
    constexpr double leastShareUsed = 0.4;
    return min >= low && max <= high && std::max(max, 0.0) - std::min(min, 0.0) >= leastShareUsed * (high - low);
}

std::vector<double> ValueAxis::ticks() const
{
    std::vector<double> values;
    for (long tick = std::lround(low / step); tick <= std::lround(high / step); ++tick)
        values.push_back(static_cast<double>(tick) * step);
    return values;
}

} // namespace countertop
