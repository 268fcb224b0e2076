#include "acquisition/sampling/ProcessPower.h"

#include "acquisition/core/ProcessSet.h"

#include <algorithm>
#include <iterator>

namespace countertop {
namespace {

constexpr Duration idleStudyLength = 2s;
constexpr Duration meterTimeout = 3s;
// A sample of the longest interval, and as much again to spare.
constexpr Duration longestKeptInput = 2min;

/// Beside a graphics board, an integrated GPU is no part of the headline.
Selection gpuUsesOf(const ProcessSet& set, const Catalogue& catalogue, const Selection& present, const Counter& meter)
{
    const std::string prefix = set.id(figureOfOneGpu).text();
    Selection uses;
    bool hasSeveral = false;
    for (const CounterIndex index : present) {
        const std::string& id = catalogue[index].id.text();
        if (!id.starts_with(prefix))
            continue;
        hasSeveral = true;
        const std::string ofItsGpu = "gpu/" + id.substr(prefix.size()) + '/';
        if (std::ranges::any_of(meter.parts, [&](const CounterId& part) { return part.text().starts_with(ofItsGpu); }))
            uses.push_back(index);
    }
    const std::optional<CounterIndex> only = catalogue.find(set.id("gpu"));
    return only && !hasSeveral ? Selection{*only} : uses;
}

Counter powerCounterOf(const ProcessSet& set, const Catalogue& catalogue, const ProcessPowerPlan& plan)
{
    const Counter& meter = catalogue[plan.cpus.power];
    const Phrase description =
        plan.gpus ? Phrase::tr("An estimate: its share, by CPU and GPU time, of what %1 and power/gpu read above idle.")
                  : Phrase::tr("An estimate: its share, by CPU time, of what %1 reads above idle.");
    Counter counter =
        set.counter("power", Phrase::tr("%1 power"), description.arg(meter.id.text()), Unit::Watt, Role::ProcessPower);
    counter.source = catalogue[plan.cpus.uses.front()].source;
    counter.caveat = Phrase::tr("This is an estimate (≈). Idle power is the least that has been read so far, so begin "
                                "with some quiet seconds.");
    counter.delay = meterTimeout;
    return counter;
}

} // namespace

std::vector<ProcessPowerPlan> planProcessPowers(Catalogue& catalogue, const Selection& present)
{
    const auto find = [&](const char* id) { return catalogue.find(CounterId(id)); };
    const std::optional<CounterIndex> cpus = find("power/cpu");
    const std::optional<CounterIndex> meter = cpus ? cpus : find("power/system");
    const std::optional<CounterIndex> gpus = find("power/gpu");
    const std::optional<CounterIndex> cpuLoad = find("cpu/load");
    const std::optional<CounterIndex> gpuLoad = find("gpu/load");
    const int cpuCount = catalogue.machine.cpuCount.value_or(0);
    if (!meter || catalogue[*meter].isOfDevice || !cpuLoad || cpuCount == 0)
        return {};
    const bool holdsGpus = gpus && (!cpus || catalogue[*gpus].containedIn == catalogue[*meter].id);

    std::vector<ProcessPowerPlan> plans;
    for (const CounterIndex use : present) {
        const std::optional<ProcessSet> set =
            catalogue[use].role == Role::ProcessLoad ? ProcessSet::of(catalogue[use].id.text()) : std::nullopt;
        if (!set)
            continue;
        ProcessPowerPlan plan{.cpus = {*meter, holdsGpus ? gpus : std::nullopt, *cpuLoad, cpuCount, {use}}};
        if (gpus && gpuLoad) {
            if (const Selection uses = gpuUsesOf(*set, catalogue, present, catalogue[*gpus]); !uses.empty())
                plan.gpus = {*gpus, std::nullopt, *gpuLoad, 1, uses};
        }
        plan.counter = catalogue.add(powerCounterOf(*set, catalogue, plan));
        plans.push_back(std::move(plan));
    }
    return plans;
}

ProcessPower::ProcessPower(ProcessPowerPlan plan, const Catalogue& catalogue)
    : m_plan(std::move(plan))
    , m_shares{{m_plan.cpus, PowerDivider(PowerDivider::Workers::Cpus)}}
{
    if (m_plan.gpus)
        m_shares.push_back({*m_plan.gpus, PowerDivider(PowerDivider::Workers::Gpus)});
    for (const Share& share : m_shares) {
        Selection counters = share.meter.uses;
        counters.insert(counters.end(),
                        {share.meter.power, share.meter.inner.value_or(share.meter.power), share.meter.load});
        for (const CounterIndex counter : counters)
            m_inputs.try_emplace(counter, Input{catalogue[counter].kind, {}});
    }
}

Selection ProcessPower::inputs() const
{
    Selection counters;
    std::ranges::transform(m_inputs, std::back_inserter(counters), [](const auto& input) { return input.first; });
    return counters;
}

void ProcessPower::add(const Record& record)
{
    const auto input = m_inputs.find(record.counter);
    if (input == m_inputs.end())
        return;
    m_newest = std::max(m_newest, record.sample.span.end);
    std::deque<Sample>& samples = input->second.samples;
    const Timestamp oldestNeeded = std::max(m_doneUntil, m_newest - longestKeptInput) - idleStudyLength - meterTimeout;
    while (!samples.empty() && samples.front().span.end < oldestNeeded)
        samples.pop_front();
    samples.push_back(record.sample);
    if (record.counter == m_plan.cpus.uses.front())
        m_waiting.push_back(record);
}

std::optional<Record> ProcessPower::next()
{
    for (Share& share : m_shares)
        studyWhatIsNew(share);
    while (!m_waiting.empty()) {
        const Record use = m_waiting.front();
        const TimeRange span = use.sample.span;
        // The meters are read a moment before the processes, and after a recording's last read there is no other.
        const auto isAwaited = [&](const Share& share) {
            const bool isNeeded = &share == &m_shares.front() || secondsUsed(share, span) > 0;
            return isNeeded && heardUntil(share) < span.end - span.length() / 10;
        };
        if (m_newest < span.end + meterTimeout && std::ranges::any_of(m_shares, isAwaited))
            break;
        m_waiting.pop_front();
        m_doneUntil = span.end;
        if (const std::optional<double> watts = wattsIn(span))
            return Record{m_plan.counter, use.extendsPrevious, {span, *watts}, true};
    }
    return std::nullopt;
}

Tally ProcessPower::tally(CounterIndex input, TimeRange range) const
{
    const auto& [kind, samples] = m_inputs.at(input);
    Tally all;
    for (auto sample = samples.rbegin(); sample != samples.rend() && sample->span.end > range.begin; ++sample) {
        if (sample->span.begin < range.end)
            all.join(Tally::of(kind, *sample, range));
    }
    return all;
}

Timestamp ProcessPower::heardUntil(const Share& share) const
{
    const auto endOf = [this](CounterIndex input) {
        const std::deque<Sample>& samples = m_inputs.at(input).samples;
        return samples.empty() ? Timestamp::min() : samples.back().span.end;
    };
    return std::min(endOf(share.meter.power), endOf(share.meter.load));
}

double ProcessPower::secondsUsed(const Share& share, TimeRange span) const
{
    double seconds = 0;
    for (const CounterIndex use : share.meter.uses)
        seconds += tally(use, span).integral / 100;
    return seconds;
}

std::optional<PowerDivider::Stretch> ProcessPower::stretchOf(const Share& share, TimeRange span) const
{
    const Tally power = tally(share.meter.power, span);
    const std::optional<double> load = tally(share.meter.load, span).mean();
    if (power.isEmpty() || !load)
        return std::nullopt;
    const double innerWatts = share.meter.inner ? tally(*share.meter.inner, span).mean().value_or(0) : 0;
    const double capacity = toSeconds(span.length()) * share.meter.workers;
    return PowerDivider::Stretch{span.length(),
                                 power.covered,
                                 std::max(power.integral - innerWatts * toSeconds(power.covered), 0.0),
                                 power.max,
                                 std::max(capacity * *load / 100, secondsUsed(share, span)),
                                 capacity};
}

/// Also while the set's processes are not running, which is when the machine is most likely to be idle.
void ProcessPower::studyWhatIsNew(Share& share) const
{
    const Timestamp until = heardUntil(share);
    if (until < share.studiedUntil + idleStudyLength / 2)
        return;
    share.studiedUntil = until;
    if (const auto stretch = stretchOf(share, {until - idleStudyLength, until}))
        share.divider.study(*stretch);
}

std::optional<double> ProcessPower::wattsIn(TimeRange span)
{
    double watts = 0;
    for (Share& share : m_shares) {
        const double used = secondsUsed(share, span);
        const std::optional<PowerDivider::Stretch> stretch = stretchOf(share, span);
        if (!stretch && (used > 0 || &share == &m_shares.front()))
            return std::nullopt;
        if (!stretch)
            continue;
        share.divider.study(*stretch);
        // As if the meter had covered all of it.
        const double joules = stretch->joules * toSeconds(span.length()) / toSeconds(stretch->metered);
        watts += share.divider.divide(joules, span.length(), stretch->busy).joulesPerSecond * used /
                 toSeconds(span.length());
    }
    return watts;
}

} // namespace countertop
