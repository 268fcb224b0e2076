#include "models/analysis/RoundScale.h"

#include <algorithm>
#include <cmath>

namespace countertop {
namespace {

/// Of a step. 0.3 / 0.1 is just under 3.
constexpr double roundingSlack = 1e-7;

} // namespace

RoundScale RoundScale::covering(double min, double max, int mostSteps)
{
    // What is nearly constant is not spread out until its rounding errors show.
    const double width = std::max(max - min, 0.01 * std::max(std::abs(min), std::abs(max)));
    const double leastStep = width / mostSteps;
    if (!std::isnormal(leastStep) || min > max)
        return {};
    const double decade = std::pow(10.0, std::floor(std::log10(leastStep)));
    double step = 10 * decade;
    for (const double multiple : {5.0, 2.0, 1.0}) {
        if (multiple * decade >= leastStep * (1 - roundingSlack))
            step = multiple * decade;
    }
    const double first = std::floor(min / step + roundingSlack);
    return {first, step, std::max(static_cast<int>(std::ceil(max / step - roundingSlack) - first), 1)};
}

int RoundScale::stepOf(double value) const
{
    const double number = std::floor(value / step + roundingSlack) - first;
    return number > 0 ? static_cast<int>(std::min<double>(number, steps - 1)) : 0;
}

} // namespace countertop
