#include "models/analysis/SpanShares.h"

#include "models/analysis/SharedMeter.h"
#include "models/session/ProcessHistory.h"
#include "models/spans/SpanTrack.h"

namespace countertop {
namespace {

// Ten, less what a sampler's ticks may be late by.
constexpr double samplesForASpan = 9.5;

/// The overall one comes first.
std::vector<Selection> metersFor(const Session& session, TimeRange range, const std::string& host,
                                 const SpanShares::Options& options)
{
    const Catalogue& catalogue = session.catalogue();
    std::vector<Selection> meters;
    for (const char* id : {"power/system", "power/cpu", "power/gpu", "power/dram"}) {
        if (const auto counter = catalogue.find(idOnHost(host, id));
            counter && catalogue[*counter].total() == Measure{Unit::Joule} && !session.tally(*counter, range).isEmpty())
            meters.push_back({*counter});
    }
    Selection overall;
    for (const CounterId& id : options.energyParts) {
        if (const auto counter = catalogue.find(id); counter && catalogue[*counter].host == host)
            overall.push_back(*counter);
    }
    if (!overall.empty() || !meters.empty())
        meters.insert(meters.begin(), overall.empty() ? meters.front() : overall);
    meters.resize(options.isOnlyOverall ? std::min<std::size_t>(meters.size(), 1) : meters.size());
    return meters;
}

/// From a baseline, or else from the quietest reading of the processes, if the machine was at rest then.
std::optional<double> idleWattsOf(const Session& session, TimeRange range, CounterIndex counter,
                                  std::optional<TimeRange> baseline)
{
    if (baseline)
        return session.tally(counter, *baseline).mean();
    for (std::optional<SharedMeter> meter :
         {SharedMeter::forCpus(session, range), SharedMeter::forGpus(session, range)}) {
        if (!session.processes() || !meter || meter->counter().id != session.catalogue()[counter].id ||
            meter->leavesOutGpus())
            continue;
        meter->studyAround(*session.processes(), range);
        return meter->hasSeenRest() ? std::optional(meter->idleWatts()) : std::nullopt;
    }
    return std::nullopt;
}

} // namespace

SpanShares::SpanShares(const Session& session, TimeRange range, const Options& options, const std::stop_token& stop)
    : m_range(range.overlap(session.range()))
    , m_isSimulated(session.catalogue().isSimulated())
{
    if (!session.spans() || m_range.isEmpty())
        return;
    std::map<std::string, SpanSweep> sweeps;
    const auto add = [&](const Span& span, const SpanList& list) {
        const std::string& host = list.threads[span.thread].host;
        auto sweep = sweeps.find(host);
        if (sweep == sweeps.end())
            sweep = sweeps.try_emplace(host, session, m_range, metersFor(session, m_range, host, options)).first;
        sweep->second.add(span, list);
    };
    const bool isWhole = session.spans()->forEach(m_range, add, stop);
    for (auto& [host, sweep] : sweeps) {
        sweep.finish();
        take(session, sweep, options);
        m_hasGpu = m_hasGpu || session.catalogue().find(idOnHost(host, "power/gpu"));
    }
    std::ranges::sort(m_rows, [](const Row& one, const Row& other) {
        return std::tie(other.overall.total, other.tally.time, one.name) <
               std::tie(one.overall.total, one.tally.time, other.name);
    });

    m_faultCounts = session.spans()->faults();
    m_faults = describe(m_faultCounts);
    if (m_unfinished > 0)
        m_faults << tr("Spans that never ended, and count until their program was last seen: %1.").arg(m_unfinished);
    if (m_crossed > 0)
        m_faults << tr("Spans that end after the one that they began in: %1. Make a task of work that takes turns on a "
                       "thread.")
                        .arg(m_crossed);
    if (!isWhole)
        m_faults << tr("Some spans are damaged, and are left out.");
}

void SpanShares::take(const Session& session, const SpanSweep& sweep, const Options& options)
{
    const Catalogue& catalogue = session.catalogue();
    std::vector<Meter> meters;
    for (const SpanSweep::Meter& swept : sweep.meters()) {
        QStringList ids;
        Duration resolution = swept.resolution;
        std::optional<double> idle = options.isOnlyOverall ? std::nullopt : std::optional(0.0);
        for (const CounterIndex part : swept.parts) {
            ids << QString::fromStdString(catalogue[part].id.text());
            resolution = std::max(resolution, sluggishnessOf(session, part));
            const std::optional<double> watts = idle ? idleWattsOf(session, m_range, part, options.idle) : std::nullopt;
            idle = idle && watts ? std::optional(*idle + *watts) : std::nullopt;
        }
        meters.push_back(
            {ids.join(" + "), swept, fromSeconds(samplesForASpan * std::min(toSeconds(resolution), 1e8)), idle});
    }
    const auto rowOf = [&](const SpanTally& tally) {
        Row row{QString::fromStdString(tally.host.empty() ? tally.name : tally.host + '@' + tally.name), tally};
        for (std::size_t place = 0; place < meters.size(); ++place)
            (place == 0 ? row.overall : row.headlines.emplace_back()) = energyOf(tally, place, meters[place]);
        return row;
    };
    for (const auto& [name, tally] : sweep.tallies())
        m_rows.push_back(rowOf(tally));

    SpanTally outside{.host = m_rows.back().tally.host,
                      .name = tr("Outside all spans").toStdString(),
                      .time = sweep.outsideTime(),
                      .selfTime = sweep.outsideTime()};
    for (const Meter& meter : meters) {
        const MeterShare share{meter.swept.outsideJoules, 0, meter.swept.covered > 0s ? outside.time : 0s};
        outside.costs.push_back({share, share});
    }
    m_outside.push_back(rowOf(outside));
    if (!meters.empty())
        m_meters.push_back(meters.front());
    m_crossed += sweep.crossed();
    m_unfinished += sweep.unfinished();
    m_cut += sweep.cut();
}

SpanShares::Energy SpanShares::energyOf(const SpanTally& tally, std::size_t place, const Meter& meter)
{
    const SpanTally::Cost& cost = tally.costs[place];
    Energy energy{.id = meter.id, .ofCalls = cost.ofCalls, .covered = cost.total.covered};
    if (cost.total.covered == 0s && tally.time > 0s)
        return energy;
    energy.total = cost.total.joules;
    if (cost.self.covered > 0s || tally.selfTime == 0s)
        energy.self = cost.self.joules;
    if (tally.calls == 0)
        return energy;
    energy.perCall = cost.total.joules / tally.callsInRange;
    if (tally.units > 0)
        energy.perUnit = cost.total.joules / tally.units;
    if (meter.idleWatts)
        energy.aboveIdle = cost.total.joules - *meter.idleWatts * cost.total.seconds;
    energy.hasGaps = toSeconds(cost.total.covered) < 0.99 * toSeconds(tally.time);
    energy.isCoarse = tally.lengths.mean < toSeconds(meter.shortestSpan);
    energy.isSelfCoarse = tally.selfStretches > 0 && tally.selfTime / tally.selfStretches < meter.shortestSpan;
    return energy;
}

QStringList describe(const SpanFaults& faults)
{
    const std::array<QString, SpanFaults::KindCount> texts{
        SpanShares::tr("Spans that were lost, since they came too fast or past a limit: %1."),
        SpanShares::tr("Ends without a begin, which are left out: %1."),
        SpanShares::tr("Unreadable records, times or units, which are left out: %1."),
        SpanShares::tr(
            "Spans under “(further names)”, since there are over 100,000 names: %1. Keep ids out of names.")};
    QStringList lines;
    for (std::size_t kind = 0; kind < texts.size(); ++kind) {
        if (faults.counts.at(kind) > 0)
            lines << texts.at(kind).arg(faults.counts.at(kind));
    }
    return lines;
}

} // namespace countertop
