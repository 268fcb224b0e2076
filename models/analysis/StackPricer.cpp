#include "models/analysis/StackPricer.h"

#include "models/session/ProcessHistory.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace countertop {

namespace {

/// The kernel counts load in hundredths of a second.
constexpr Duration shortestLoadStep = 100ms;
constexpr std::int64_t mostProbes = 50'000;

/// Ten samples of a stack. A shorter step would be priced by the chance of holding one.
Duration shortestPricedStep(const StackTrack& track)
{
    double usual = 0;
    if (!track.blocks().empty()) {
        const StackBlock& block = track.blocks().front();
        track.forEach({block.first - 1ns, block.last}, [&](std::span<const StackSample> samples) {
            usual = samples.empty() ? usual : samples[samples.size() / 2].amount;
        });
    }
    return fromSeconds(10 * std::clamp(usual, 0.001, 1.0));
}

/// The parts of its samples in `range`, joined where they touch until they are about that long.
std::vector<Tally> stepsOf(const Series& series, TimeRange range, Duration length)
{
    std::vector<Tally> steps;
    for (SampleReader reader(series, range); !reader.atEnd(); reader.advance()) {
        if (reader.current().span.end <= range.begin)
            continue;
        const Tally part = Tally::of(series.kind(), reader.current(), range);
        if (!steps.empty() && steps.back().covered < length * 3 / 4 && steps.back().span.end == part.span.begin &&
            reader.current().span.length() < length * 3 / 4)
            steps.back().join(part);
        else
            steps.push_back(part);
    }
    return steps;
}

} // namespace

class StackPricer::Stretches {
public:
    std::vector<TimeRange> ranges;
    std::vector<double> seconds;

    void add(TimeRange range, double amount = 0)
    {
        ranges.push_back(range);
        seconds.push_back(amount);
    }

    /// The one that a sample at `time` ends in.
    std::optional<std::size_t> placeOf(Timestamp time)
    {
        const auto holds = [&] {
            return m_last < ranges.size() && ranges[m_last].begin < time && time <= ranges[m_last].end;
        };
        if (!holds())
            m_last = std::ranges::lower_bound(ranges, time, {}, &TimeRange::end) - ranges.begin();
        return holds() ? std::optional(m_last) : std::nullopt;
    }

    void add(const StackSample& sample, double factor = 1)
    {
        if (const std::optional<std::size_t> place = placeOf(sample.time))
            seconds[*place] += factor * sample.amount;
    }

    /// In proportion to time. A stretch with less than none has none.
    double secondsIn(TimeRange range) const
    {
        double sum = 0;
        for (auto one = std::ranges::upper_bound(ranges, range.begin, {}, &TimeRange::end);
             one != ranges.end() && one->begin < range.end; ++one)
            sum += split(Kind::Amount, {*one, std::max(seconds[one - ranges.begin()], 0.0)}, range).value;
        return sum;
    }

private:
    std::size_t m_last = 0;
};

StackPricer::StackPricer(const Session& session, TimeRange range)
    : m_session(session)
    , m_track(*session.stacks())
    , m_shortestStep(shortestPricedStep(m_track))
    , m_meter(m_track.caveats().lacksTimes ? std::nullopt : SharedMeter::forCpus(session, range))
    , m_load(session.catalogue().machine.cpuCount ? session.catalogue().find(CounterId("cpu/load")) : std::nullopt)
{
    if (m_load && session.tally(*m_load, range).isEmpty())
        m_load.reset();
    if (m_meter && session.processes())
        m_meter->studyAround(*session.processes(), range);
    if (m_meter && !std::isfinite(m_meter->idleWatts()))
        studyWithoutProcesses(*m_meter, range);
}

bool StackPricer::knowsOthers() const
{
    return m_load || m_session.processes();
}

void StackPricer::studyWithoutProcesses(SharedMeter& meter, TimeRange range) const
{
    const TimeRange near{range.begin - 1h, range.end + 1h};
    Stretches sampled;
    // Well over the second from which a stretch is believed.
    for (const Tally& step : stepsOf(m_session.series(meter.index()), near, 1400ms))
        sampled.add(step.span);
    m_track.forEach(near, [&](std::span<const StackSample> samples) {
        for (const StackSample& sample : samples)
            sampled.add(sample);
    });
    const Stretches machine = machineBusyAround(near);
    const int cpus = m_session.catalogue().machine.cpuCount.value_or(1);
    for (std::size_t place = 0; place < sampled.ranges.size(); ++place) {
        const TimeRange span = sampled.ranges[place];
        const Duration capacity = fromSeconds(std::min(toSeconds(span.length()) * cpus, 1e9));
        const Duration busy =
            fromSeconds(std::min(std::max(sampled.seconds[place], machine.secondsIn(span)), toSeconds(capacity)));
        meter.study({span, busy, capacity - busy});
    }
}

void StackPricer::agreeOnIdle(StackPricer& one, StackPricer& other)
{
    if (!one.m_meter || !other.m_meter || (one.m_meter->hasSeenRest() && other.m_meter->hasSeenRest()) ||
        one.m_session.catalogue().machine.cpu != other.m_session.catalogue().machine.cpu)
        return;
    const auto doubtOf = [](const SharedMeter& meter) { return std::pair(!meter.hasSeenRest(), meter.idleWatts()); };
    const double watts = std::min(doubtOf(*one.m_meter), doubtOf(*other.m_meter)).second;
    one.m_meter->setIdleWatts(watts);
    other.m_meter->setIdleWatts(watts);
}

StackPricer::Stretches StackPricer::machineBusyAround(TimeRange range) const
{
    Stretches busy;
    if (m_load) {
        // Whole samples, since one that is cut would be set against more or less of the stacks than it holds.
        const Series& load = m_session.series(*m_load);
        const auto edgeAt = [&](Timestamp time) {
            const SampleReader reader(load, {time, time + 1ns});
            return reader.atEnd() ? TimeRange{time, time} : reader.current().span;
        };
        const TimeRange whole{std::min(edgeAt(range.begin).begin, range.begin),
                              std::max(edgeAt(range.end - 1ns).end, range.end)};
        for (const Tally& step : stepsOf(load, whole, shortestLoadStep))
            busy.add(step.span, step.integral / 100 * m_session.catalogue().machine.cpuCount.value_or(1));
    } else if (m_session.processes()) {
        // A session that was cut has no stacks for the rest of a slice.
        m_session.processes()->forEach(range.overlap(m_session.range()), [&](const ProcessSlice& slice) {
            const Sample part = split(Kind::Amount, {slice.span, toSeconds(slice.busy)}, m_session.range());
            busy.add(part.span, part.value);
        });
    }
    return busy;
}

std::vector<double> StackPricer::priceSteps(const SharedMeter& meter, TimeRange range, Stretches& sampled,
                                            StackCosts& costs, const std::stop_token& stop) const
{
    const Duration sluggishness = sluggishnessOf(m_session, meter.index());
    const std::vector<Tally> steps =
        stepsOf(m_session.series(meter.index()), range, std::max(m_shortestStep, sluggishness));
    for (const Tally& step : steps)
        sampled.add(step.span);
    Stretches others = machineBusyAround(range);
    const TimeRange wider = others.ranges.empty() ? range
                                                  : TimeRange{std::min(others.ranges.front().begin, range.begin),
                                                              std::max(others.ranges.back().end, range.end)};
    m_track.forEach(
        wider,
        [&](std::span<const StackSample> samples) {
            for (const StackSample& sample : samples) {
                sampled.add(sample);
                others.add(sample, -1);
            }
            costs.samples += std::ssize(samples);
        },
        stop);

    std::vector<double> prices;
    for (const Tally& step : steps) {
        const double ofOthers = others.secondsIn(step.span);
        const SharedMeter::Division division =
            meter.divide(step, costs.busySteps.emplace_back(sampled.seconds[prices.size()] + ofOthers));
        costs.meterJoules += meter.joulesOf(step);
        costs.idleJoules += division.idleJoules;
        costs.otherJoules += division.joulesPerSecond * ofOthers;
        prices.push_back(division.joulesPerSecond);
    }
    // What ran in the rest of a step that the range cuts has made its price too.
    for (const std::size_t edge :
         steps.empty() ? std::set<std::size_t>() : std::set<std::size_t>{0, steps.size() - 1}) {
        const SampleReader reader(m_session.series(meter.index()), steps[edge].span);
        const Duration whole = std::max({steps[edge].covered, reader.current().span.length(), sluggishness});
        costs.busySteps[edge] *= toSeconds(whole) / toSeconds(steps[edge].covered);
    }
    if (!steps.empty()) {
        const SampleReader middle(m_session.series(meter.index()), steps[steps.size() / 2].span);
        costs.step = std::max({steps[steps.size() / 2].covered, middle.current().span.length(), sluggishness});
    }
    return prices;
}

StackCosts StackPricer::costsIn(TimeRange range, std::optional<std::uint32_t> thread, const std::stop_token& stop) const
{
    StackCosts costs;
    costs.seconds = costs.joules = costs.meteredSeconds = std::vector<double>(m_track.names().frames.size());
    costs.secondsOfThreads.resize(m_track.names().threads.size());
    Stretches steps;
    const std::vector<double> prices =
        m_meter && !range.isEmpty() ? priceSteps(*m_meter, range, steps, costs, stop) : std::vector<double>();
    const auto stride = static_cast<std::size_t>(std::exchange(costs.samples, 0) / mostProbes + 1);

    const auto add = [&](const StackSample& sample) {
        const std::optional<std::size_t> step = steps.placeOf(sample.time);
        const double joules = step ? prices[*step] * sample.amount : 0;
        costs.secondsOfThreads[sample.thread] += sample.amount;
        if (thread && sample.thread != *thread) {
            costs.otherJoules += joules;
            return;
        }
        ++costs.samples;
        costs.seconds[sample.stack] += sample.amount;
        costs.joules[sample.stack] += joules;
        costs.meteredSeconds[sample.stack] += step ? sample.amount : 0;
        if (step && *step % stride == 0)
            costs.probes.push_back({*step, sample.stack, sample.amount});
    };
    costs.isWhole = m_track.forEach(
        range, [&](std::span<const StackSample> samples) { std::ranges::for_each(samples, add); }, stop);
    std::ranges::stable_sort(costs.probes, {}, &StackCosts::Probe::step);
    return costs;
}

} // namespace countertop
