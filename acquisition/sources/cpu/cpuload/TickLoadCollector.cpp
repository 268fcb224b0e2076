#include "acquisition/sources/cpu/cpuload/TickLoadCollector.h"

#include "acquisition/core/Headlines.h"

namespace countertop {
namespace {

constexpr std::size_t allCpusCounter = 0;

// Where a sample holds only a few ticks, busy ones would get less time than idle ones or the reverse, and a mean over
// time would be off by up to half. So at shorter intervals a sample lasts as long as its ticks say.
constexpr int fewestPlainTicks = 10;
constexpr int mostTicksOfLag = 4;

// Busy and idle time are sums or differences of figures that are rounded apart, so they can step back a little.
constexpr int mostTicksOfDip = 5;

} // namespace

void TickLoadCollector::OpenInterval::add(TimeRange span, CpuTicks more)
{
    begin = begin.value_or(span.begin);
    ticks.busy += more.busy;
    ticks.idle += more.idle;
}

std::optional<Sample> TickLoadCollector::OpenInterval::close(const Timer& timer, std::uint64_t cpus, Timestamp now,
                                                             bool byTicks)
{
    const auto all = static_cast<double>(ticks.busy + ticks.idle);
    const double stepsEach = all / static_cast<double>(cpus);
    const std::int64_t stepsInATick = timer.tick / timer.step;
    if (!begin || stepsEach < static_cast<double>(stepsInATick))
        return std::nullopt;
    const Duration stated = fromSeconds(std::min(stepsEach * toSeconds(timer.step), toSeconds(now - *begin)));
    const Timestamp end = byTicks ? std::clamp(*begin + stated, now - mostTicksOfLag * timer.tick, now) : now;
    const Sample load{{*begin, end}, asPercent(static_cast<double>(ticks.busy) / all)};
    *this = {end, {}};
    return load;
}

TickLoadCollector::TickLoadCollector(Timer timer)
    : m_timer(timer)
{
}

Discovery TickLoadCollector::discover()
{
    Discovery found{{"cpu", Phrase::tr("CPU load"), Topic::CpuLoad}, {}};
    refresh();
    for (std::size_t number = 0; number < m_cpus.size(); ++number) {
        if (!m_readings[number])
            continue;
        if (found.counters.empty())
            found.counters.push_back(cpuLoadCounter());
        m_cpus[number].counter = found.counters.size();
        found.counters.push_back(coreLoadCounter(static_cast<int>(number)));
    }
    if (found.counters.empty())
        found.source.problem = problem();
    return found;
}

void TickLoadCollector::select(const Wanted& wanted)
{
    if (wantsAny(wanted))
        return;
    m_all = {};
    for (Cpu& cpu : m_cpus)
        cpu = {.counter = cpu.counter};
}

void TickLoadCollector::sample(Timestamp now, SampleSink& out)
{
    refresh();
    const bool byTicks = out.interval().value_or(Duration::max()) < fewestPlainTicks * m_timer.tick;
    const TotalRules rules{.toleratedDip = static_cast<std::uint64_t>(mostTicksOfDip * m_timer.tick / m_timer.step)};

    // A system's own total jumps when a CPU goes offline, so this one adds up the CPUs that are in both readings.
    std::uint64_t cpusInBoth = 0;
    for (std::size_t number = 0; number < m_cpus.size(); ++number) {
        Cpu& cpu = m_cpus[number];
        const std::optional<CpuTicks>& reading = m_readings[number];
        const auto busy = cpu.busy.advance(now, reading ? std::optional(reading->busy) : std::nullopt, rules);
        const auto idle = cpu.idle.advance(now, reading ? std::optional(reading->idle) : std::nullopt, rules);
        if (!busy || !idle) {
            cpu.interval = {};
            continue;
        }
        ++cpusInBoth;
        m_all.add(busy->span, {busy->steps, idle->steps});
        cpu.interval.add(busy->span, {busy->steps, idle->steps});
        if (const auto load = cpu.interval.close(m_timer, 1, now, byTicks); load && cpu.counter)
            out.add(*cpu.counter, *load);
    }

    // With less than a tick for each CPU, the total would be the load of whichever CPU ticked last.
    if (cpusInBoth == 0)
        m_all = {};
    else if (const auto load = m_all.close(m_timer, cpusInBoth, now, byTicks))
        out.add(allCpusCounter, *load);
}

void TickLoadCollector::refresh()
{
    std::ranges::fill(m_readings, std::nullopt);
    readTicks(m_readings);
    m_cpus.resize(m_readings.size());
}

} // namespace countertop
