#include "models/compare/Change.h"

#include <QCoreApplication>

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
    if (!a.overRuns || !b.overRuns || isDisturbed)
        return std::nullopt;
    const std::optional<double> ratio = ratioInterval(*a.overRuns, *b.overRuns);
    const std::optional<WelchTest> welch = welchTest(*a.overRuns, *b.overRuns);
    if (!ratio || !welch)
        return std::nullopt;
    // After a fall from a noisy A, the delta method would leave out a zero that the test allows.
    const bool isTooNarrow = !welch->isSignificant() && 100 * *ratio < std::abs(percent().value_or(0));
    return 100 * (isTooNarrow ? welch->ci95 / std::abs(a.overRuns->mean) : *ratio);
}

QString Change::intervalText() const
{
    const std::optional<double> interval = percentInterval();
    if (!interval || !a.overRuns || !b.overRuns)
        return {};
    if (verdict() == Verdict::Higher && a.overRuns->mean > 0 && interval >= percent())
        return QCoreApplication::translate("Change", "over %1")
            .arg(formatChange(100 * (lowestRatio(*a.overRuns, *b.overRuns) - 1)));
    return "± " + formatPercent(*interval);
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
