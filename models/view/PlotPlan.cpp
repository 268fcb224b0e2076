#include "models/view/PlotPlan.h"

#include "acquisition/core/CounterPatterns.h"
#include "acquisition/core/Roles.h"
#include "models/base/Wording.h"
#include "models/dashboard/CounterOrder.h"
#include "models/dashboard/Dashboard.h"
#include "models/session/Annotations.h"
#include "models/spans/SpanTrack.h"
#include "models/view/Stacking.h"
#include "models/view/Tile.h"

#include <QCoreApplication>
#include <QJsonArray>

#include <functional>
#include <set>

namespace countertop {
namespace {

// A curve that peaks below this share of its neighbour's peak would be a few pixels high.
constexpr double leastShareOfLane = 0.1;

constexpr std::size_t mostCurvesAtFirst = 48;
// As many as there are colours.
constexpr std::ptrdiff_t mostCurvesInLane = 8;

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
    if (isPerCoreRole(counter.role))
        return Lane::Style::HeatMap;
    const Topic topic = topicOf(counter);
    return topic == Topic::GpuLoad || topic == Topic::CpuLoad ? Lane::Style::LoadCurves : Lane::Style::Curves;
}

/// Peaks are those of the whole session, so that lanes stay put while the view moves.
std::vector<Lane> splitByScale(const Queries& queries, const Lane& lane)
{
    std::map<CounterIndex, double> peakOf;
    for (const CounterIndex counter : lane.counters) {
        const Tally all = queries.tally(counter, allTime).value_or(Tally());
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

enum class Counts : bool { Apart, Together };

std::vector<Lane> lanesByUnit(const Catalogue& catalogue, const Selection& counters, Counts counts)
{
    std::vector<Lane> byUnit;
    for (const CounterIndex index : counters) {
        const Counter& counter = catalogue[index];
        // Counts of different things only look like one unit.
        const auto fits = [&](const Lane& lane) {
            return (counts == Counts::Together || (counter.unit != Unit::Count && counter.unit != Unit::Ratio)) &&
                   lane.style == styleOf(counter) && lane.measure == counter.plotted();
        };
        if (const auto lane = std::ranges::find_if(byUnit, fits); lane != byUnit.end())
            lane->counters.push_back(index);
        else
            byUnit.push_back({styleOf(counter), counter.plotted(), {index}});
    }
    std::ranges::stable_partition(byUnit, [](const Lane& lane) { return lane.style != Lane::Style::HeatMap; });
    return byUnit;
}

std::vector<Lane> withFewCurvesEach(const std::vector<Lane>& lanes)
{
    std::vector<Lane> parts;
    for (const Lane& lane : lanes) {
        const std::ptrdiff_t size = std::ssize(lane.counters);
        const std::ptrdiff_t count =
            lane.style == Lane::Style::HeatMap ? 1 : (size + mostCurvesInLane - 1) / mostCurvesInLane;
        for (std::ptrdiff_t part = 0; part < count; ++part)
            parts.push_back({lane.style, lane.measure,
                             Selection(lane.counters.begin() + size * part / count,
                                       lane.counters.begin() + size * (part + 1) / count)});
    }
    return parts;
}

std::vector<Lane> planLanes(const Queries& queries, Selection counters, const Selection& stacked = {},
                            Counts counts = Counts::Apart)
{
    const Catalogue& catalogue = queries.session().catalogue();
    const auto limitsOneOf = [&](CounterIndex limit, const Selection& others) {
        return catalogue[limit].limitOf && std::ranges::any_of(others, [&](CounterIndex one) {
                   return isLimitOf(catalogue[limit], catalogue[one]);
               });
    };
    Selection limits;
    std::ranges::copy_if(counters, std::back_inserter(limits),
                         [&](CounterIndex one) { return limitsOneOf(one, counters); });
    std::erase_if(counters, [&](CounterIndex one) { return std::ranges::count(limits, one) > 0; });

    std::vector<Lane> lanes;
    for (const Lane& lane : lanesByUnit(catalogue, counters, counts)) {
        if (lane.style == Lane::Style::Curves && lane.counters.size() > 1 && stacked.empty())
            std::ranges::move(splitByScale(queries, lane), std::back_inserter(lanes));
        else
            lanes.push_back({lane.style, lane.measure, lane.counters, stacked});
    }
    if (stacked.empty())
        lanes = withFewCurvesEach(lanes);
    for (const CounterIndex limit : limits) {
        const auto host =
            std::ranges::find_if(lanes, [&](const Lane& lane) { return limitsOneOf(limit, lane.counters); });
        if (host != lanes.end())
            host->counters.push_back(limit);
    }
    return lanes;
}

/// Most throttle reasons never occur, so only those that have get a bar.
Plot planStates(const Queries& queries, Selection states)
{
    const Catalogue& catalogue = queries.session().catalogue();
    const bool areAllThrottles =
        std::ranges::all_of(states, [&](CounterIndex one) { return catalogue[one].role == Role::Throttle; });
    int quiet = 0;
    bool isPending = false;
    Selection withoutLane;
    std::erase_if(states, [&](CounterIndex one) {
        const OrPending<Tally> answer = queries.tally(one, allTime);
        isPending = isPending || !answer;
        const Tally all = answer.value_or(Tally());
        const bool getsNoBar = catalogue[one].role == Role::Throttle && (all.isEmpty() || all.max <= 0);
        quiet += getsNoBar && !all.isEmpty() ? 1 : 0;
        if (getsNoBar)
            withoutLane.push_back(one);
        return getsNoBar;
    });

    Plot plot{areAllThrottles ? QCoreApplication::translate("Plot", "Throttling")
                              : QCoreApplication::translate("Plot", "States")};
    plot.withoutLane = withoutLane;
    if (!states.empty())
        plot.lanes.push_back({Lane::Style::States, {Unit::Percent}, states});
    if (isPending)
        plot.note = QCoreApplication::translate("Plot", "Reading…");
    else if (states.empty() && quiet == 0)
        plot.note = QCoreApplication::translate("Plot", "No samples");
    else if (quiet > 0)
        plot.note = (states.empty() ? QCoreApplication::translate("Plot", "None seen. Reasons watched: %1")
                                    : QCoreApplication::translate("Plot", "Throttle reasons watched but not seen: %1"))
                        .arg(quiet);
    return plot;
}

std::optional<Source> firstUnavailable(const Catalogue& catalogue, Topic topic, const std::string& host)
{
    // A board that measures its CPU in another way lacks nothing.
    if (topic == Topic::Power && catalogue.find(idOnHost(host, "power/cpu")))
        return std::nullopt;
    const auto source = std::ranges::find_if(
        catalogue.sources, [&](const Source& one) { return one.topic == topic && one.host == host && one.problem; });
    return source == catalogue.sources.end() ? std::nullopt : std::optional(*source);
}

bool hasHardwareFor(const Catalogue& catalogue, Topic topic, const std::string& host)
{
    return std::ranges::any_of(
               catalogue.sources,
               [&](const Source& one) { return one.topic == topic && one.host == host && !one.problem; }) ||
           std::ranges::any_of(catalogue.all(), [&](CounterIndex one) {
               return catalogue[one].host == host && topicOf(catalogue[one]) == topic;
           });
}

std::optional<Plot> planTopic(const Queries& queries, Topic topic, const std::string& host, const Selection& counters,
                              MissingPlots missing, PowerParts parts)
{
    const Catalogue& catalogue = queries.session().catalogue();
    const Selection stackable = topic == Topic::Power ? stackableParts(catalogue, counters) : Selection();
    Plot plot{.title = titleOf(topic), .canStack = stackable.size() > 1, .host = host};
    plot.lanes = planLanes(queries, counters, plot.canStack && parts == PowerParts::Stacked ? stackable : Selection());
    if (missing == MissingPlots::Explain || (missing == MissingPlots::ExplainPower && topic == Topic::Power))
        plot.unavailable = firstUnavailable(catalogue, topic, host);
    // What each further machine lacks would crowd out what it has; the tree still tells.
    const bool isWorthALine = plot.unavailable && host.empty() && !hasHardwareFor(catalogue, topic, host);
    return !plot.lanes.empty() || isWorthALine ? std::optional(std::move(plot)) : std::nullopt;
}

Plot planArranged(const Queries& queries, const Dashboard::ArrangedPlot& arranged, Selection counters, PowerParts parts)
{
    const Catalogue& catalogue = queries.session().catalogue();
    const auto isState = [&](CounterIndex one) { return catalogue[one].isState(); };
    Selection states;
    std::ranges::copy_if(counters, std::back_inserter(states), isState);
    std::erase_if(counters, isState);

    Plot plot = states.empty() ? Plot() : planStates(queries, states);
    plot.title = translatedTitle(arranged.title);
    if (std::vector<Lane> lanes = lanesByUnit(catalogue, counters, Counts::Together);
        arranged.isStacked && lanes.size() == 1 && lanes.front().style != Lane::Style::HeatMap) {
        std::ranges::copy_if(counters, std::back_inserter(lanes.front().stacked),
                             [&](CounterIndex one) { return !catalogue[one].limitOf; });
        if (lanes.front().measure == Measure{Unit::Percent})
            lanes.front().style = Lane::Style::LoadCurves;
        plot.lanes.insert(plot.lanes.begin(), lanes.front());
        return plot;
    }
    const bool isPower = std::ranges::all_of(counters, [&](CounterIndex one) {
        return topicOf(catalogue[one]) == Topic::Power && catalogue[one].host == catalogue[counters.front()].host;
    });
    const Selection stackable = isPower ? stackableParts(catalogue, counters) : Selection();
    plot.canStack = stackable.size() > 1;
    const std::vector<Lane> lanes = planLanes(
        queries, counters, plot.canStack && parts == PowerParts::Stacked ? stackable : Selection(), Counts::Together);
    plot.lanes.insert(plot.lanes.begin(), lanes.begin(), lanes.end());
    return plot;
}

/// Takes the counters of the dashboard's plots out of `rest`.
std::vector<Plot> planDashboard(const Queries& queries, Selection& rest, PowerParts parts)
{
    const Catalogue& catalogue = queries.session().catalogue();
    std::vector<Plot> plots;
    for (const Dashboard::ArrangedPlot& arranged : Dashboard::looksOf(queries.session()).plots) {
        Selection counters;
        const auto take = [&](const auto& belongs) {
            const auto others = std::ranges::stable_partition(rest, belongs);
            counters.insert(counters.end(), rest.begin(), others.begin());
            rest.erase(rest.begin(), others.begin());
        };
        for (const std::string& pattern : arranged.patterns)
            take([&](CounterIndex one) { return matchesCounter(pattern, catalogue[one]); });
        take([&](CounterIndex limit) {
            return std::ranges::any_of(counters,
                                       [&](CounterIndex one) { return isLimitOf(catalogue[limit], catalogue[one]); });
        });
        if (!counters.empty())
            plots.push_back(planArranged(queries, arranged, counters, parts));
    }
    return plots;
}

/// A GPU's temperature goes beside the CPU's.
Phrase plotGroupOf(const Counter& counter)
{
    return isTemperatureRole(counter.role) ? Phrase::tr("Temperatures") : counter.group;
}

/// One plot, or for more curves than a lane takes, one for each device.
std::vector<Plot> planGroup(const Queries& queries, Selection counters)
{
    const Catalogue& catalogue = queries.session().catalogue();
    const Counter& first = catalogue[counters.front()];
    const QString title = translated(plotGroupOf(first));
    if (std::ranges::count_if(counters, [&](CounterIndex one) { return !catalogue[one].limitOf; }) <= mostCurvesInLane)
        return {{.title = title, .lanes = planLanes(queries, counters), .host = first.host}};

    std::vector<Plot> plots;
    while (!counters.empty()) {
        const std::optional<Phrase> device = catalogue[counters.front()].device;
        const auto others =
            std::ranges::stable_partition(counters, [&](CounterIndex one) { return catalogue[one].device == device; });
        plots.push_back({.title = device ? title + " · " + translated(*device) : title,
                         .lanes = planLanes(queries, {counters.begin(), others.begin()}),
                         .host = first.host});
        counters.erase(counters.begin(), others.begin());
    }
    return plots;
}

/// Takes the counters that belong out of `rest`, and plots them by their groups.
std::vector<Plot> planGroups(const Queries& queries, Selection& rest,
                             const std::function<bool(const Counter&)>& belongs)
{
    const Catalogue& catalogue = queries.session().catalogue();
    const auto groupOf = [&](CounterIndex one) {
        const std::optional<CounterId>& limited = catalogue[one].limitOf;
        return std::pair(catalogue[one].host,
                         plotGroupOf(catalogue[limited ? catalogue.find(*limited).value_or(one) : one]));
    };
    const auto isCandidate = [&](CounterIndex one) { return belongs(catalogue[one]); };
    std::vector<Plot> plots;
    for (auto first = std::ranges::find_if(rest, isCandidate); first != rest.end();
         first = std::ranges::find_if(rest, isCandidate)) {
        const auto others = std::ranges::stable_partition(
            rest, [&, group = groupOf(*first)](CounterIndex one) { return isCandidate(one) && groupOf(one) == group; });
        std::ranges::move(planGroup(queries, {rest.begin(), others.begin()}), std::back_inserter(plots));
        rest.erase(rest.begin(), others.begin());
    }
    return plots;
}

/// Takes what meters give besides watts out of `rest`. It is what their users came for, so it goes below the power.
std::vector<Plot> planMeters(const Queries& queries, Selection& rest)
{
    const Catalogue& catalogue = queries.session().catalogue();
    const auto isMetered = [](const Counter& one) {
        return (isOfMeter(one) || one.source == "ppk2") && topicOf(one) == Topic::Other;
    };
    std::vector<Plot> plots =
        planGroups(queries, rest, [&](const Counter& one) { return isMetered(one) && !one.isState(); });
    const auto pins = std::ranges::stable_partition(
        rest, [&](CounterIndex one) { return plots.empty() || !isMetered(catalogue[one]); });
    if (!pins.empty())
        plots.front().lanes.push_back({Lane::Style::States, {Unit::Percent}, {pins.begin(), pins.end()}});
    rest.erase(pins.begin(), pins.end());
    return plots;
}

AxisChoice axisIn(const Dashboard& dashboard, const Queries& queries, const Selection& counters)
{
    const Catalogue& catalogue = queries.session().catalogue();
    for (const CounterIndex counter : counters) {
        if (const auto chosen = dashboard.axes.find(catalogue[counter].id); chosen != dashboard.axes.end())
            return chosen->second;
    }
    if (counters.empty() || catalogue[counters.front()].plotted() != Measure{Unit::Ampere})
        return {};
    // One that also flows backwards has no logarithm. A little below zero is noise.
    const Tally all = queries.tally(counters.front(), allTime).value_or(Tally());
    return !all.isEmpty() && all.covered / all.samples < 1ms && all.min > -0.01 * all.max ? AxisChoice{true}
                                                                                          : AxisChoice();
}

void chooseAxes(const Queries& queries, std::vector<Plot>& plots)
{
    const Dashboard dashboard = Dashboard::looksOf(queries.session());
    for (Plot& plot : plots) {
        for (Lane& lane : plot.lanes)
            lane.axis = axisIn(dashboard, queries, lane.counters);
    }
}

std::set<std::string> sourcesWithFirstView(const Session& session)
{
    std::set<std::string> formats;
    for (const auto& log : session.attachments().value(logsAttachment).toArray())
        formats.insert(log.toObject().value("format").toString().toStdString());
    std::set<std::string> sources;
    for (const CounterIndex index : session.catalogue().all()) {
        if (const Counter& counter = session.catalogue()[index];
            counter.isPreselected && formats.contains(counter.source))
            sources.insert(counter.source);
    }
    return sources;
}

} // namespace

std::vector<Plot> planPlots(const Queries& queries, const Selection& shown, MissingPlots missing, PowerParts parts)
{
    const Catalogue& catalogue = queries.session().catalogue();
    Selection rest = inDashboardOrder(catalogue, shown);
    const auto take = [&](auto belongs) {
        const auto others =
            std::ranges::stable_partition(rest, [&](CounterIndex one) { return belongs(catalogue[one]); });
        Selection taken(rest.begin(), others.begin());
        rest.erase(rest.begin(), others.begin());
        return taken;
    };

    const std::vector<Plot> arranged = planDashboard(queries, rest, parts);
    missing = arranged.empty() ? missing : MissingPlots::Omit;
    std::vector<Plot> plots = planGroups(queries, rest, &isFrameRate);
    if (plots.size() == 1)
        plots.front().title = QCoreApplication::translate("Plot", "Frame rate");
    const std::vector<std::string> hosts = catalogue.hosts();
    for (const Topic topic : {Topic::Power, Topic::GpuLoad, Topic::CpuLoad, Topic::CpuEvents}) {
        for (const std::string& host : hosts) {
            const Selection counters =
                take([&](const Counter& one) { return one.host == host && topicOf(one) == topic; });
            if (std::optional<Plot> plot = planTopic(queries, topic, host, counters, missing, parts))
                plots.push_back(std::move(*plot));
        }
        if (topic == Topic::Power)
            std::ranges::move(planMeters(queries, rest), std::back_inserter(plots));
        if (const auto& spans = queries.session().spans(); topic == Topic::Power && spans && spans->hasSpans())
            plots.push_back({.title = QCoreApplication::translate("Plot", "Spans"), .lanes = {{Lane::Style::Spans}}});
    }
    for (const std::string& host : hosts) {
        if (const Selection states = take([&](const Counter& one) { return one.host == host && one.isState(); });
            !states.empty())
            plots.emplace_back(planStates(queries, states)).host = host;
    }
    std::ranges::move(planGroups(queries, rest, [](const Counter&) { return true; }), std::back_inserter(plots));
    for (Plot& plot : plots) {
        if (plot.isOfSpans())
            continue;
        plot.title = onMachine(plot.title, catalogue, plot.host);
        if (catalogue.departedHosts.contains(plot.host))
            plot.note = QCoreApplication::translate("Plot", "Disconnected");
    }
    plots.insert(plots.begin(), arranged.begin(), arranged.end());
    chooseAxes(queries, plots);
    return plots;
}

AxisChoice axisFor(const Queries& queries, const Selection& counters)
{
    return axisIn(Dashboard::looksOf(queries.session()), queries, counters);
}

void makeLogarithmic(std::vector<Plot>& plots)
{
    for (Plot& plot : plots) {
        for (Lane& lane : plot.lanes)
            lane.axis = lane.axis.withLogarithm(true);
    }
}

Selection shownByDefault(const Session& session)
{
    const Catalogue& catalogue = session.catalogue();
    const std::set<std::string> choosy = sourcesWithFirstView(session);
    Selection shown = inDashboardOrder(catalogue, catalogue.all());
    std::map<std::string, std::size_t> curvesOf;
    std::erase_if(shown, [&](CounterIndex one) {
        if (catalogue[one].derivation)
            return isWithdrawn(catalogue[one]);
        if (choosy.contains(catalogue[one].source) && !catalogue[one].isPreselected)
            return true;
        return styleOf(catalogue[one]) != Lane::Style::HeatMap && ++curvesOf[catalogue[one].host] > mostCurvesAtFirst;
    });
    return shown;
}

Selection initiallyShown(const Session& session)
{
    const Dashboard dashboard = Dashboard::looksOf(session);
    const Selection arranged = dashboard.plots.empty() ? Selection() : dashboard.rule().choose(session.catalogue());
    return arranged.empty() ? shownByDefault(session) : arranged;
}

} // namespace countertop
