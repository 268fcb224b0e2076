#pragma once

#include "acquisition/core/Collector.h"
#include "acquisition/sources/cpu/perf/Counting.h"
#include "acquisition/sources/cpu/perf/EventPlanner.h"

namespace countertop {

/// Counts events of one place through perf_event_open. Only those that are selected are open.
class PerfCollector final : public Collector {
public:
    explicit PerfCollector(std::vector<PlannedEvent> events);

    Discovery discover() override;
    void select(const Wanted& wanted) override;
    void sample(Timestamp now, SampleSink& out) override;
    std::string location() const override;

private:
    using Members = std::vector<Counting::Member>;

    struct Family {
        std::vector<std::size_t> counters;
        std::vector<std::unique_ptr<Counting>> groups; ///< Several if they do not fit in one.
    };

    std::vector<std::vector<std::size_t>> sortedBy(std::string PlannedEvent::* key,
                                                   std::span<const std::size_t> counters) const;
    void open(std::span<const std::size_t> counters, Family& family) const;

    std::vector<PlannedEvent> m_events;
    std::vector<Family> m_families;
};

} // namespace countertop
