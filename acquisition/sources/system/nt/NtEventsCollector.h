#pragma once

#include "acquisition/core/Collector.h"
#include "acquisition/platform/windows/SystemTables.h"

namespace countertop {

/// The events that the kernel of Windows counts anyway.
class NtEventsCollector final : public Collector {
public:
    NtEventsCollector(TableReader readPerformance, TableReader readProcessors);

    Discovery discover() override;
    void sample(Timestamp now, SampleSink& out) override;

private:
    enum class Event : std::uint8_t { ContextSwitch, PageFault, Interrupt };

    /// `performance` is read when first needed, and then serves further events.
    std::optional<std::uint32_t> count(Event event, std::optional<Bytes>& performance);
    std::optional<std::uint32_t> countInterrupts();

    TableReader m_readPerformance;
    TableReader m_readProcessors;
    std::vector<Event> m_events;
    std::size_t m_cpuCount = 0;
};

} // namespace countertop
