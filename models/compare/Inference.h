#pragma once

#include <optional>
#include <span>
#include <vector>

// What a few repeated measurements say about the true value.

namespace countertop {

struct SampleMean {
    std::size_t count = 0;
    double mean = 0;
    double min = 0;
    double max = 0;
    std::optional<double> stddev; ///< With n - 1, so none for one value.
    std::optional<double> ci95;   ///< Half the width of the mean's 95 % interval, by Student's t.
};

std::optional<SampleMean> meanOf(std::span<const double> values);

/// Welch's two-sided test, which does not assume equal spreads.
struct WelchTest {
    double p = 1;
    double ci95 = 0; ///< Half the width of the 95 % interval of the means' difference.

    bool isSignificant() const { return p < 0.05; }
};

/// It takes two values on each side, and three if neither has any spread.
std::optional<WelchTest> welchTest(const SampleMean& a, const SampleMean& b);

/// Half the width of the 95 % interval of B's mean over A's, by the delta method: A's doubt grows with the ratio.
std::optional<double> ratioInterval(const SampleMean& a, const SampleMean& b);

/// Of a ratio that is significantly above 1: the lowest that Welch's test does not rule out. That is Fieller's bound.
double lowestRatio(const SampleMean& a, const SampleMean& b);

/// Holm's correction: with these in place of several p-values, chance gives any finding no more often than in one test.
std::vector<double> correctedForMany(std::span<const double> pValues);

/// Means that differ only by rounding have no difference.
double differenceOf(double from, double to);

/// `values` must not be empty.
double medianOf(std::vector<double> values);

/// The places of values that lie far from the rest, by their modified z-score, and by enough to matter. Fewer than five
/// values have none.
std::vector<std::size_t> outliersOf(std::span<const double> values);

} // namespace countertop
