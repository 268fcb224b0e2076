#include "acquisition/sources/system/nt/NtEventsCollector.h"

#include "acquisition/core/KernelEvents.h"

namespace countertop {

NtEventsCollector::NtEventsCollector(TableReader readPerformance, TableReader readProcessors)
    : m_readPerformance(std::move(readPerformance))
    , m_readProcessors(std::move(readProcessors))
{
}

Discovery NtEventsCollector::discover()
{
    Discovery found{kernelEventsSource(), {}};
    m_cpuCount = m_readProcessors().size() / ProcessorRow::size;
    std::optional<Bytes> performance;
    const auto offer = [&](Event event, const char* id, Phrase name, Phrase description) {
        // A running system has had each of these, so 0 means that they are not counted.
        if (count(event, performance).value_or(0) == 0)
            return;
        m_events.push_back(event);
        found.counters.push_back(kernelEventCounter(id, std::move(name), std::move(description)));
    };

    offer(Event::ContextSwitch, "kernel/context-switches", Phrase::tr("Context switches"),
          Phrase::tr("Switches from one thread to another on all CPUs."));
    offer(Event::PageFault, "kernel/page-faults", Phrase::tr("Page faults"),
          Phrase::tr("Soft and hard page faults on all CPUs."));
    offer(Event::Interrupt, "kernel/interrupts", Phrase::tr("Interrupts"),
          Phrase::tr("Hardware interrupts on all CPUs."));

    if (found.counters.empty()) {
        found.source.problem = {Phrase::tr("This system counts no context switches, page faults or interrupts."),
                                Phrase::tr("Under Wine, use the agent for Linux instead.")};
    }
    return found;
}

void NtEventsCollector::sample(Timestamp now, SampleSink& out)
{
    constexpr TotalRules thirtyTwoBits{.wrapsAt = 1ULL << 32U};
    std::optional<Bytes> performance;
    for (std::size_t counter = 0; counter < m_events.size(); ++counter) {
        if (out.wants(counter))
            out.total(counter, now, count(m_events[counter], performance), thirtyTwoBits);
    }
}

std::optional<std::uint32_t> NtEventsCollector::count(Event event, std::optional<Bytes>& performance)
{
    if (event == Event::Interrupt)
        return countInterrupts();
    if (!performance)
        performance = m_readPerformance();
    if (performance->size() < PerformanceTable::leastSize)
        return std::nullopt;
    return numberAt<std::uint32_t>(*performance, event == Event::PageFault ? PerformanceTable::pageFaultsAt
                                                                           : PerformanceTable::contextSwitchesAt);
}

std::optional<std::uint32_t> NtEventsCollector::countInterrupts()
{
    // A sum over other CPUs than the last one's cannot be compared with it.
    const Bytes table = m_readProcessors();
    const std::size_t cpus = table.size() / ProcessorRow::size;
    if (cpus == 0 || std::exchange(m_cpuCount, cpus) != cpus)
        return std::nullopt;
    // It wraps at 32 bits like its terms.
    std::uint32_t sum = 0;
    for (std::size_t cpu = 0; cpu < cpus; ++cpu)
        sum += numberAt<std::uint32_t>(table, cpu * ProcessorRow::size + ProcessorRow::interruptsAt);
    return sum;
}

} // namespace countertop
