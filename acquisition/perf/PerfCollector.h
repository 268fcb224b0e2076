#pragma once

#include "acquisition/core/Collector.h"
#include "acquisition/linux/SysRoot.h"
#include "acquisition/perf/PerfEvents.h"
#include "acquisition/perf/PerfGroup.h"

namespace countertop {

/// The whole machine's CPU events, through perf_event_open. Only events that open on every CPU are offered.
class PerfCollector final : public Collector {
public:
    enum class Events : std::uint8_t { Software, Hardware };

    PerfCollector(SysRoot root, Events events);

    Discovery discover() override;
    void select(const Wanted& wanted) override;
    void sample(Timestamp now, SampleSink& out) override;
    std::string whereabouts() const override;

private:
    struct Counting {
        std::vector<std::size_t> counters;
        PerfGroup group;
    };

    int tryToOpen(PerfEventCode code) const;
    Problem explain(int error) const;

    SysRoot m_root;
    Events m_events;
    std::vector<int> m_cpus;
    std::vector<PerfEventCode> m_codes;
    std::vector<Counting> m_counting;
};

} // namespace countertop
