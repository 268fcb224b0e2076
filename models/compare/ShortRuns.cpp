#include "models/compare/ShortRuns.h"

#include "models/analysis/MeterPace.h"
#include "models/base/TimeText.h"
#include "models/compare/Inference.h"

namespace countertop {
namespace {

/// For the step at each end to matter little, going by how often such hardware updates its figure.
Duration shortestRunByKind(const Catalogue& catalogue, const Counter& counter)
{
    Duration shortest{};
    for (const CounterId& id : counter.parts) {
        if (const auto part = catalogue.find(id); part && catalogue[*part].parts.empty())
            shortest = std::max(shortest, shortestRunByKind(catalogue, catalogue[*part]));
    }
    // A meter that the user has named is judged by its samples.
    if (shortest > 0s || counter.limitOf || counter.derivation || isOfMeter(counter))
        return shortest;
    // Firmware updates a battery about once a second, and smooths it.
    if (counter.role == Role::BatteryDraw || counter.bareId().starts_with("battery/"))
        return 10s;
    // Graphics boards and power meters average over a tenth of a second or more.
    if (counter.unit == Unit::Watt || counter.role == Role::DiscreteGpuPower || counter.role == Role::GpuLoad)
        return 1s;
    // The kernel accounts for time in steps of 10 ms.
    if (counter.role == Role::CoreLoad || counter.bareId() == "cpu/load")
        return 200ms;
    // A processor adds up its energy about once a millisecond.
    return counter.unit == Unit::Joule ? 100ms : 0ms;
}

/// A source that keeps its own time, as a script does, has samples that reach across a run's ends.
Duration shortestRunBySamples(const Session& session, CounterIndex counter, TimeRange run)
{
    constexpr int fewestSamples = 5;
    Duration longest{};
    for (const Timestamp edge : {run.begin, run.end}) {
        const SampleReader reader(session.series(counter), {edge, edge + 1ns});
        if (reader.atEnd())
            continue;
        const TimeRange span = reader.current().span;
        // Those that are read on request miss it only by the time that the request takes.
        if (std::min(edge - span.begin, span.end - edge) > run.length() / 20)
            longest = std::max(longest, span.length());
    }
    return fewestSamples * longest;
}

} // namespace

QStringList shortRunWarnings(const Candidate& candidate, const Selection& counters)
{
    if (candidate.runs.empty())
        return {};
    std::vector<double> seconds(candidate.runs.size());
    std::ranges::transform(candidate.runs, seconds.begin(), [](TimeRange run) { return toSeconds(run.length()); });
    const Duration typical = fromSeconds(medianOf(seconds));

    const Catalogue& catalogue = candidate.session->catalogue();
    std::map<Duration, QStringList> idsByNeed;
    for (const CounterIndex index : counters) {
        const Counter& counter = catalogue[index];
        if (counter.role == Role::CoreLoad && catalogue.find(idOnHost(counter.host, "cpu/load")) && counters.size() > 1)
            continue;
        Duration needed = std::max(
            {shortestRunByKind(catalogue, counter), counter.window, 10 * paceOfPolledMeter(*candidate.session, index)});
        for (const TimeRange& run : candidate.runs)
            needed = std::max(needed, counter.limitOf ? 0s : shortestRunBySamples(*candidate.session, index, run));
        if (typical < needed)
            idsByNeed[std::chrono::round<std::chrono::duration<int, std::deci>>(std::max<Duration>(needed, 100ms))]
                << QString::fromStdString(counter.id.text());
    }

    QStringList warnings;
    for (const auto& [needed, ids] : idsByNeed) {
        warnings << QCoreApplication::translate(
                        "ShortRuns",
                        "A run is too short for the sensor of %1; let the command repeat its work for %2 or more.")
                        .arg(ids.join(", "), formatLength(needed));
    }
    return warnings;
}

} // namespace countertop
