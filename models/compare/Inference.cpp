#include "models/compare/Inference.h"

#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace countertop {
namespace {

double criticalT(double degreesOfFreedom)
{
    return boost::math::quantile(boost::math::students_t(degreesOfFreedom), 0.975);
}

} // namespace

std::optional<SampleMean> meanOf(std::span<const double> values)
{
    if (values.empty())
        return std::nullopt;
    const auto count = static_cast<double>(values.size());
    const auto [min, max] = std::ranges::minmax(values);
    const double mean = std::clamp(std::accumulate(values.begin(), values.end(), 0.0) / count, min, max);
    SampleMean result{values.size(), mean, min, max};
    if (values.size() == 1)
        return result;

    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    const double stddev = std::sqrt(squares / (count - 1));
    result.stddev = stddev;
    result.ci95 = criticalT(count - 1) * stddev / std::sqrt(count);
    return result;
}

std::optional<WelchTest> welchTest(const SampleMean& a, const SampleMean& b)
{
    if (!a.stddev || !b.stddev)
        return std::nullopt;
    const auto countA = static_cast<double>(a.count);
    const auto countB = static_cast<double>(b.count);
    const double varianceA = *a.stddev * *a.stddev / countA;
    const double variance = varianceA + *b.stddev * *b.stddev / countB;
    const double difference = differenceOf(a.mean, b.mean);
    if (!std::isfinite(variance) || !std::isfinite(difference))
        return std::nullopt;
    if (variance == 0 && difference == 0)
        return WelchTest{1, 0};
    if (variance == 0) {
        // A coarse counter may give either value by chance. This is the most likely that they fall so cleanly apart.
        const double share = countA / (countA + countB);
        const WelchTest byChance{2 * std::pow(share, countA) * std::pow(1 - share, countB), 0};
        return byChance.isSignificant() ? std::optional(byChance) : std::nullopt;
    }

    const double shareA = varianceA / variance;
    const double freedom = 1 / (shareA * shareA / (countA - 1) + (1 - shareA) * (1 - shareA) / (countB - 1));
    const double error = std::sqrt(variance);
    const double t = std::min(std::abs(difference) / error, 1e100);
    return WelchTest{2 * boost::math::cdf(boost::math::students_t(freedom), -t), criticalT(freedom) * error};
}

std::optional<double> ratioInterval(const SampleMean& a, const SampleMean& b)
{
    if (a.mean == 0 || !welchTest(a, b))
        return std::nullopt;
    SampleMean scaled = a;
    scaled.mean = b.mean;
    scaled.stddev = a.stddev.value_or(0) * std::abs(b.mean / a.mean);
    const std::optional<WelchTest> test = welchTest(scaled, b);
    return test ? std::optional(test->ci95 / std::abs(a.mean)) : std::nullopt;
}

double lowestRatio(const SampleMean& a, const SampleMean& b)
{
    double ruledOut = 1;
    double possible = b.mean / a.mean;
    for (int halving = 0; halving < 60; ++halving) {
        const double ratio = std::midpoint(ruledOut, possible);
        SampleMean scaled = a;
        scaled.mean *= ratio;
        scaled.stddev = a.stddev.value_or(0) * ratio;
        (welchTest(scaled, b).value_or(WelchTest()).isSignificant() ? ruledOut : possible) = ratio;
    }
    return ruledOut;
}

std::vector<double> correctedForMany(std::span<const double> pValues)
{
    std::vector<std::size_t> order(pValues.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t place) { return pValues[place]; });
    std::vector<double> corrected(pValues.size());
    double highest = 0;
    for (std::size_t left = order.size(); const std::size_t place : order) {
        highest = std::max(highest, pValues[place] * static_cast<double>(left--));
        corrected[place] = std::min(highest, 1.0);
    }
    return corrected;
}

double differenceOf(double from, double to)
{
    return std::abs(to - from) <= 1e-10 * std::abs(from) ? 0 : to - from;
}

double medianOf(std::vector<double> values)
{
    std::ranges::sort(values);
    return std::midpoint(values[(values.size() - 1) / 2], values[values.size() / 2]);
}

std::vector<std::size_t> outliersOf(std::span<const double> values)
{
    constexpr std::size_t fewestValues = 5;
    // Iglewicz and Hoaglin's limit; 1.4826 makes the median deviation a normal distribution's standard one.
    constexpr double mostDeviations = 3.5 * 1.4826;
    constexpr double leastShareOfMedian = 0.1;
    if (values.size() < fewestValues)
        return {};

    std::vector<double> deviations(values.begin(), values.end());
    const double median = medianOf(deviations);
    std::ranges::transform(values, deviations.begin(), [&](double value) { return std::abs(value - median); });
    const double limit = std::max(mostDeviations * medianOf(deviations), leastShareOfMedian * std::abs(median));
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < values.size(); ++place) {
        if (deviations[place] > limit)
            places.push_back(place);
    }
    return places;
}

} // namespace countertop
