#pragma once

#include <optional>

namespace countertop {

/// How a counter's values are laid along an axis. What is not set suits itself to them.
struct AxisChoice {
    std::optional<bool> isLogarithmic;
    std::optional<double> min;
    std::optional<double> max;

    bool isSound() const
    {
        return (!min || !max || *min < *max) && (isLogarithmic != true || (min.value_or(1) > 0 && max.value_or(1) > 0));
    }
    /// Without ends that no logarithm has.
    AxisChoice withLogarithm(bool isWanted) const
    {
        const AxisChoice changed{isWanted, min, max};
        return changed.isSound() ? changed : AxisChoice{isWanted};
    }
    bool operator==(const AxisChoice&) const = default;
};

} // namespace countertop
