#include "models/compare/Figure.h"

#include "acquisition/core/Roles.h"
#include "models/analysis/FrameStatistics.h"
#include "models/base/Language.h"
#include "models/base/Quantity.h"
#include "models/base/Wording.h"
#include "models/session/Reading.h"

namespace countertop {
namespace {

std::optional<SampleMean> meanOfKnown(std::span<const std::optional<double>> values)
{
    std::vector<double> known;
    for (const std::optional<double>& value : values) {
        if (value)
            known.push_back(*value);
    }
    return meanOf(known);
}

Figure::Scope scopeOf(const Catalogue& catalogue, CounterIndex counter)
{
    const bool isOfCommand = std::ranges::all_of(catalogue.withOperands({counter}), [&](CounterIndex one) {
        return catalogue[one].derivation || catalogue[one].isOfProcess;
    });
    return isOfCommand ? Figure::Scope::Command : Figure::Scope::Machine;
}

} // namespace

Figure Figure::of(const Candidate& candidate, CounterIndex counter)
{
    const Session& session = *candidate.session;
    const Counter& described = session.catalogue()[counter];
    Figure figure{.id = QString::fromStdString(described.id.text()),
                  .name = onMachine(shownName(described), session.catalogue(), described.host),
                  .measure = described.total().value_or(described.plotted()),
                  .scope = scopeOf(session.catalogue(), counter),
                  .isTotal = described.total().has_value(),
                  .isOfCounter = true,
                  .plotted = described.plotted()};
    double integral = 0;
    for (const TimeRange& run : candidate.runs) {
        const Tally tally = session.tally(counter, run);
        std::optional<double>& value = figure.ofRuns.emplace_back();
        std::optional<double>& mean = figure.plottedOfRuns.emplace_back();
        if (tally.isEmpty() || !std::isfinite(tally.integral))
            continue;
        const std::optional<TimesByFrame> byFrame = TimesByFrame::of(session, counter, run);
        mean = byFrame ? byFrame->mean : tally.knownMean();
        value = figure.isTotal ? tally.integral : mean;
        figure.time += run.length();
        figure.covered += tally.covered;
        integral += byFrame ? byFrame->mean * toSeconds(tally.covered) : tally.integral;
        figure.isEstimate = figure.isEstimate || session.estimates(counter).touches(run);
    }
    figure.overRuns = meanOfKnown(figure.ofRuns);
    if (figure.covered > 0s)
        figure.plottedMean = integral / toSeconds(figure.covered);
    const bool repeatsFrameRate =
        described.plotted() == Measure{Unit::Count, true} && liesBesideFrames(session.catalogue(), described);
    figure.isMinor = repeatsFrameRate || isPerCoreRole(described.role) || described.limitOf ||
                     (described.isState() && figure.mean().value_or(0) == 0);
    return figure;
}

Figure Figure::durationOf(const Candidate& candidate)
{
    std::vector<std::optional<double>> seconds(candidate.runs.size());
    std::ranges::transform(candidate.runs, seconds.begin(), [](TimeRange run) { return toSeconds(run.length()); });
    return Figure{durationId, tr("Duration"), {Unit::Second}, Scope::Command}.withValues(candidate, std::move(seconds));
}

Figure Figure::withValues(const Candidate& candidate, std::vector<std::optional<double>> values) const
{
    Figure figure = *this;
    figure.ofRuns = std::move(values);
    figure.overRuns = meanOfKnown(figure.ofRuns);
    for (const TimeRange& run : candidate.runs)
        figure.covered = figure.time += run.length();
    return figure;
}

Figure Figure::asMean() const
{
    Figure figure = *this;
    if (std::exchange(figure.isTotal, false)) {
        figure.measure = plotted;
        figure.ofRuns = plottedOfRuns;
        figure.overRuns = meanOfKnown(plottedOfRuns);
    }
    return figure;
}

Figure Figure::plus(const Figure& other) const
{
    const auto add = [](std::optional<double> one, std::optional<double> more) {
        return one && more ? std::optional(*one + *more) : std::nullopt;
    };
    Figure sum = *this;
    sum.id += " + " + other.id;
    sum.name += " + " + other.name;
    sum.isOfCounter = false;
    sum.isEstimate = isEstimate || other.isEstimate;
    if (other.coverage() < coverage())
        std::tie(sum.time, sum.covered) = std::pair(other.time, other.covered);
    std::ranges::transform(ofRuns, other.ofRuns, sum.ofRuns.begin(), add);
    std::ranges::transform(plottedOfRuns, other.plottedOfRuns, sum.plottedOfRuns.begin(), add);
    sum.overRuns = meanOfKnown(sum.ofRuns);
    sum.plottedMean = add(plottedMean, other.plottedMean);
    return sum;
}

QString Figure::format(std::optional<double> value) const
{
    if (isFrameRate && value)
        return numberLocale().toString(*value, 'f', 1) + " FPS";
    return (isEstimate && value ? estimateSign : QString()) + formatValue(value, measure);
}

QString Figure::title() const
{
    return isEnergy() ? tr("%1, as energy").arg(name) : name;
}

QString Figure::gapWarning() const
{
    constexpr double leastCoverageOfTotal = 0.99;
    constexpr double leastCoverageOfMean = 0.9;
    if (!overRuns)
        return tr("%1 has no samples.").arg(id);
    if (overRuns->count < ofRuns.size())
        return tr("%1 has samples in only %2 of %3 runs.")
            .arg(id, QString::number(overRuns->count), QString::number(ofRuns.size()));
    if (coverage() >= (isTotal ? leastCoverageOfTotal : leastCoverageOfMean))
        return {};
    return (isTotal ? tr("%1 covers only %2 of the time, so its total is too low.")
                    : tr("%1 covers only %2 of the time."))
        .arg(id, formatPercent(100 * coverage()));
}

QString formatPercent(double percent)
{
    const double size = std::abs(percent);
    if (size >= 1e6)
        return numberLocale().toString(percent, 'g', 2) + " %";
    const int decimals = size < 0.995 && size > 0 ? 2 : 1;
    return numberLocale().toString(percent, 'f', size >= 99.95 ? 0 : decimals) + " %";
}

} // namespace countertop
