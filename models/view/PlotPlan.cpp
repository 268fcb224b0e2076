#include "models/view/PlotPlan.h"

#include "models/text/Wording.h"

#include <QCoreApplication>

namespace countertop {
namespace {

// A curve that peaks below this share of its neighbour's peak would be a few pixels high.
constexpr double leastShareOfLane = 0.1;

constexpr std::size_t mostCurvesAtFirst = 48;
constexpr std::size_t fewestTiles = 4;
constexpr std::size_t mostTiles = 6;

QString titleOf(Topic topic)
{
    switch (topic) {
    case Topic::Power:
        return QCoreApplication::translate("Plot", "Power");
    case Topic::GpuLoad:
        return QCoreApplication::translate("Plot", "GPU load");
    case Topic::CpuLoad:
        return QCoreApplication::translate("Plot", "CPU load");
    default:
        return QCoreApplication::translate("Plot", "CPU events");
    }
}

Lane::Style styleOf(const Counter& counter)
{
    if (counter.role == Role::CoreLoad)
        return Lane::Style::HeatMap;
    const Topic topic = topicOf(counter);
    return topic == Topic::GpuLoad || topic == Topic::CpuLoad ? Lane::Style::LoadCurves : Lane::Style::Curves;
}

/// Peaks are those of the whole session, so that lanes stay put while the view moves.
std::vector<Lane> splitByScale(const Session& session, const Lane& lane)
{
    std::map<CounterIndex, double> peakOf;
    for (const CounterIndex counter : lane.counters) {
        const Tally all = session.tally(counter, allTime);
        peakOf[counter] = all.isEmpty() ? 0 : std::max(all.max, -all.min);
    }

    std::vector<Lane> lanes;
    for (Selection rest = lane.counters; !rest.empty();) {
        const double highest = peakOf[std::ranges::max(rest, {}, [&](CounterIndex one) { return peakOf[one]; })];
        const auto smaller = std::ranges::stable_partition(
            rest, [&](CounterIndex one) { return peakOf[one] == 0 || peakOf[one] >= highest * leastShareOfLane; });
        lanes.push_back({lane.style, lane.measure, Selection(rest.begin(), smaller.begin())});
        rest.erase(rest.begin(), smaller.begin());
    }
    return lanes;
}

std::vector<Lane> planLanes(const Session& session, const Selection& counters)
{
    std::vector<Lane> byUnit;
    for (const CounterIndex index : counters) {
        const Counter& counter = session.catalogue()[index];
        // Counts of different things only look like one unit.
        const auto fits = [&](const Lane& lane) {
            return counter.unit != Unit::Count && lane.style == styleOf(counter) && lane.measure == counter.plotted();
        };
        if (const auto lane = std::ranges::find_if(byUnit, fits); lane != byUnit.end())
            lane->counters.push_back(index);
        else
            byUnit.push_back({styleOf(counter), counter.plotted(), {index}});
    }
    std::ranges::stable_partition(byUnit, [](const Lane& lane) { return lane.style != Lane::Style::HeatMap; });

    std::vector<Lane> lanes;
    for (const Lane& lane : byUnit) {
        if (lane.style == Lane::Style::Curves && lane.counters.size() > 1)
            std::ranges::move(splitByScale(session, lane), std::back_inserter(lanes));
        else
            lanes.push_back(lane);
    }
    return lanes;
}

} // namespace

Topic topicOf(const Counter& counter)
{
    if (counter.plotted() == Measure{Unit::Watt})
        return Topic::Power;
    if (counter.role == Role::GpuLoad || counter.id.text() == "gpu/load")
        return Topic::GpuLoad;
    if (counter.role == Role::CoreLoad || counter.id.text() == "cpu/load")
        return Topic::CpuLoad;
    return counter.role == Role::CpuEvent ? Topic::CpuEvents : Topic::Other;
}

Selection inDashboardOrder(const Catalogue& catalogue, Selection counters)
{
    std::ranges::sort(counters, {}, [&](CounterIndex one) {
        return std::tuple(topicOf(catalogue[one]), catalogue[one].role != Role::Headline, one);
    });
    return counters;
}

std::vector<Plot> planPlots(const Session& session, const Selection& shown, MissingPlots missing)
{
    const Catalogue& catalogue = session.catalogue();
    Selection rest = inDashboardOrder(catalogue, shown);
    const auto takeLanes = [&](auto belongs) {
        const auto others =
            std::ranges::stable_partition(rest, [&](CounterIndex one) { return belongs(catalogue[one]); });
        const Selection taken(rest.begin(), others.begin());
        rest.erase(rest.begin(), others.begin());
        return planLanes(session, taken);
    };

    std::vector<Plot> plots;
    for (const Topic topic : {Topic::Power, Topic::GpuLoad, Topic::CpuLoad, Topic::CpuEvents}) {
        Plot plot{titleOf(topic), takeLanes([&](const Counter& counter) { return topicOf(counter) == topic; }), {}};
        bool hasHardware = false;
        for (const Source& source : catalogue.sources) {
            hasHardware = hasHardware || (source.topic == topic && !source.problem);
            if (source.topic == topic && source.problem && !plot.unavailable && missing == MissingPlots::Explain)
                plot.unavailable = source;
        }
        if (!plot.lanes.empty() || (plot.unavailable && !hasHardware))
            plots.push_back(std::move(plot));
    }
    while (!rest.empty()) {
        const Phrase group = catalogue[rest.front()].group;
        plots.push_back({worded(group), takeLanes([&](const Counter& counter) { return counter.group == group; }), {}});
    }
    return plots;
}

Selection initiallyShown(const Catalogue& catalogue)
{
    Selection shown = inDashboardOrder(catalogue, catalogue.all());
    std::size_t curves = 0;
    std::erase_if(
        shown, [&](CounterIndex one) { return catalogue[one].role != Role::CoreLoad && ++curves > mostCurvesAtFirst; });
    return shown;
}

Selection planTiles(const Catalogue& catalogue, const Selection& shown)
{
    Selection tiles = inDashboardOrder(catalogue, shown);
    std::erase_if(tiles, [&](CounterIndex one) { return catalogue[one].role == Role::CoreLoad; });
    const auto others =
        std::ranges::stable_partition(tiles, [&](CounterIndex one) { return catalogue[one].role == Role::Headline; });
    tiles.resize(std::min(tiles.size(), std::clamp(tiles.size() - others.size(), fewestTiles, mostTiles)));
    return tiles;
}

} // namespace countertop
