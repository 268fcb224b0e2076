#pragma once

namespace countertop {

/// Equal steps of a round size, from a round value on.
struct RoundScale {
    double first = 0; ///< The low end, in steps.
    double step = 1;
    int steps = 1;

    static RoundScale covering(double min, double max, int mostSteps);

    double edge(int number) const { return (first + number) * step; }
    double low() const { return edge(0); }
    double high() const { return edge(steps); }
    /// A value on an edge belongs to the step above it, if there is one.
    int stepOf(double value) const;
};

} // namespace countertop
