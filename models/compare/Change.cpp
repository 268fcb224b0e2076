#include "models/compare/Change.h"

#include <cmath>

namespace countertop {
namespace {

std::optional<double> percentFrom(std::optional<double> a, std::optional<double> b)
{
    if (!a || !b)
        return std::nullopt;
    const double difference = differenceOf(*a, *b);
    if (difference == 0)
        return 0;
    return *a == 0 ? std::nullopt : std::optional(100 * difference / std::abs(*a));
}

} // namespace

std::optional<double> Change::percent() const
{
    return percentFrom(a.mean(), b.mean());
}

std::optional<double> Change::meanPercent() const
{
    return percentFrom(a.plottedMean, b.plottedMean);
}

std::optional<WelchTest> Change::test() const
{
    std::optional<WelchTest> welch =
        a.overRuns && b.overRuns && !isDisturbed ? welchTest(*a.overRuns, *b.overRuns) : std::nullopt;
    if (welch)
        welch->p = correctedP.value_or(welch->p);
    return welch;
}

std::optional<double> Change::percentInterval() const
{
    const std::optional<double> ratio =
        a.overRuns && b.overRuns && !isDisturbed ? ratioInterval(*a.overRuns, *b.overRuns) : std::nullopt;
    return ratio ? std::optional(100 * *ratio) : std::nullopt;
}

Change::Verdict Change::verdict() const
{
    const std::optional<WelchTest> welch = test();
    if (!welch)
        return Verdict::Untested;
    if (!welch->isSignificant())
        return Verdict::Noise;
    return b.mean() < a.mean() ? Verdict::Lower : Verdict::Higher;
}

QString formatChange(std::optional<double> percent)
{
    if (!percent)
        return "–";
    return (*percent > 0 ? "+" : "") + formatPercent(*percent);
}

} // namespace countertop
