#include "acquisition/proc/CpuLoadCollector.h"

#include "acquisition/core/Headlines.h"
#include "acquisition/linux/KernelText.h"

namespace countertop {
namespace {

constexpr std::size_t allCpusCounter = 0;

// Where a sample holds only a few ticks, busy ones would get less time than idle ones or the reverse, and a mean over
// time would be off by up to half. So at shorter intervals a sample lasts as long as its ticks say.
constexpr Duration shortestPlainInterval = 100ms;
constexpr Duration kernelTick = 10ms;
constexpr Duration longestTickLag = 40ms;

// Idle and iowait are rounded apart and trade time with each other, so their sum can step back a little.
constexpr TotalRules tickRules{.toleratedDip = 5};

} // namespace

std::optional<CpuTicks> parseCpuTicks(std::string_view columns)
{
    // user nice system idle iowait irq softirq steal. Guest time follows, but is already in user and nice.
    constexpr int idleColumn = 3;
    constexpr int iowaitColumn = 4;
    constexpr int columnCount = 8;

    CpuTicks ticks;
    for (int column = 0; column < columnCount; ++column) {
        const std::string_view word = takeWord(columns);
        if (word.empty() && column > idleColumn)
            break;
        const auto count = parseCount(word);
        if (!count)
            return std::nullopt;
        (column == idleColumn || column == iowaitColumn ? ticks.idle : ticks.busy) += *count;
    }
    return ticks;
}

void CpuLoadCollector::OpenInterval::add(TimeRange span, CpuTicks more)
{
    begin = begin.value_or(span.begin);
    ticks.busy += more.busy;
    ticks.idle += more.idle;
}

std::optional<Sample> CpuLoadCollector::OpenInterval::close(std::uint64_t cpus, Timestamp now, bool byTicks)
{
    const auto all = static_cast<double>(ticks.busy + ticks.idle);
    const double ticksEach = all / static_cast<double>(cpus);
    if (!begin || ticksEach < 1)
        return std::nullopt;
    const Duration stated = fromSeconds(std::min(ticksEach * toSeconds(kernelTick), toSeconds(now - *begin)));
    const Timestamp end = byTicks ? std::clamp(*begin + stated, now - longestTickLag, now) : now;
    const Sample load{{*begin, end}, asPercent(static_cast<double>(ticks.busy) / all)};
    *this = {end, {}};
    return load;
}

CpuLoadCollector::CpuLoadCollector(const SysRoot& root)
    : m_stat(root.file("proc/stat"))
{
}

Discovery CpuLoadCollector::discover()
{
    Discovery found{{"cpu", Phrase::tr("CPU load"), Topic::CpuLoad}, {}};
    readTicks();
    for (std::size_t number = 0; number < m_cpus.size(); ++number) {
        if (!m_cpus[number].reading)
            continue;
        if (found.counters.empty())
            found.counters.push_back(cpuLoadCounter());
        m_cpus[number].counter = found.counters.size();
        found.counters.push_back(coreLoadCounter(static_cast<int>(number)));
    }
    if (found.counters.empty())
        found.source.problem = m_stat.problem();
    return found;
}

void CpuLoadCollector::select(const Wanted& wanted)
{
    if (wantsAny(wanted))
        return;
    m_all = {};
    for (Cpu& cpu : m_cpus)
        cpu = {.counter = cpu.counter};
}

void CpuLoadCollector::sample(Timestamp now, SampleSink& out)
{
    readTicks();
    const bool byTicks = out.interval().value_or(shortestPlainInterval) < shortestPlainInterval;

    // The "cpu" line jumps when a CPU goes offline, so the total adds up the CPUs that are in both readings.
    std::uint64_t cpusInBoth = 0;
    for (Cpu& cpu : m_cpus) {
        const auto busy =
            cpu.busy.advance(now, cpu.reading ? std::optional(cpu.reading->busy) : std::nullopt, tickRules);
        const auto idle =
            cpu.idle.advance(now, cpu.reading ? std::optional(cpu.reading->idle) : std::nullopt, tickRules);
        if (!busy || !idle) {
            cpu.interval = {};
            continue;
        }
        ++cpusInBoth;
        m_all.add(busy->span, {busy->steps, idle->steps});
        cpu.interval.add(busy->span, {busy->steps, idle->steps});
        if (const auto load = cpu.interval.close(1, now, byTicks); load && cpu.counter)
            out.add(*cpu.counter, *load);
    }

    // With less than a tick for each CPU, the total would be the load of whichever CPU ticked last.
    if (cpusInBoth == 0)
        m_all = {};
    else if (const auto load = m_all.close(cpusInBoth, now, byTicks))
        out.add(allCpusCounter, *load);
}

void CpuLoadCollector::readTicks()
{
    for (Cpu& cpu : m_cpus)
        cpu.reading.reset();

    for (std::string_view text = m_stat.read().value_or(""); text.starts_with("cpu");) {
        std::string_view line = takeLine(text);
        const auto number = numberAfter(takeWord(line), "cpu");
        if (!number)
            continue;
        if (*number >= std::ssize(m_cpus))
            m_cpus.resize(*number + 1);
        m_cpus[*number].reading = parseCpuTicks(line);
    }
}

} // namespace countertop
