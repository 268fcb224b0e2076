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

ValueAxis ValueAxis::logarithmic(double least, double max, int mostDivisions)
{
    constexpr double mostDecades = 7;
    const double top = std::ceil(std::log10(max > 0 ? std::clamp(max, 1e-30, 1e30) : 1));
    const double bottom = std::clamp(std::floor(std::log10(least > 0 ? least : 1)), top - mostDecades, top - 1);
    return {std::pow(10.0, bottom), std::pow(10.0, top), std::ceil((top - bottom) / std::max(mostDivisions, 1)), true};
}

ValueAxis ValueAxis::withEndsOf(const AxisChoice& choice, int mostDivisions) const
{
    if (!choice.min && !choice.max)
        return *this;
    // A chosen end that lies beyond the other pushes that along.
    const auto beyond = [this](double end, double way) {
        return isLogarithmic ? end * std::pow(10.0, way) : end + way * std::max(high - low, std::abs(end));
    };
    ValueAxis axis{choice.min.value_or(low), choice.max.value_or(high), step, isLogarithmic};
    if (axis.low >= axis.high)
        (choice.min ? axis.high : axis.low) = choice.min ? beyond(axis.low, 1) : beyond(axis.high, -1);
    const double length = axis.placeOf(axis.high) - axis.placeOf(axis.low);
    axis.step =
        isLogarithmic ? std::ceil(length / std::max(mostDivisions, 1)) : covering(0, length, mostDivisions).step;
    return axis;
}

bool ValueAxis::stillSuits(double min, double max) const
{
    if (isLogarithmic)
        return min >= low && max <= high && max > high / 1e6;
    constexpr double leastShareUsed = 0.4;
    return min >= low && max <= high && std::max(max, 0.0) - std::min(min, 0.0) >= leastShareUsed * (high - low);
}

std::vector<double> ValueAxis::ticks() const
{
    constexpr double slack = 1e-6;
    constexpr int mostTicks = 100;
    std::vector<double> values;
    const double first = std::ceil(placeOf(low) / step - slack);
    for (int tick = 0; tick < mostTicks && first + tick <= placeOf(high) / step + slack; ++tick)
        values.push_back(isLogarithmic ? std::pow(10.0, (first + tick) * step) : (first + tick) * step);
    if (values.size() < 2)
        values = {low, high};
    return values;
}

} // namespace countertop
