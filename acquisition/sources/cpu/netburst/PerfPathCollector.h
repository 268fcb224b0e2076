#pragma once

#include "acquisition/core/Collector.h"
#include "acquisition/sources/cpu/netburst/PerfPath.h"
#include "acquisition/sources/cpu/perf/Counting.h"

namespace countertop::netburst {

/// Counts through perf_event_open. A crew is open while any counter that it gives is selected.
class PerfPathCollector final : public Collector {
public:
    PerfPathCollector(std::vector<Counter> counters, std::vector<PerfCrew> crews);

    Discovery discover() override;
    void select(const Wanted& wanted) override;
    void sample(Timestamp now, SampleSink& out) override;
    std::string location() const override;

private:
    struct Group {
        PerfCrew crew;
        SampleSink sink; ///< By member, since a partner need not be a counter.
        std::unique_ptr<Counting> counting;
    };

    static std::unique_ptr<Counting> open(const PerfCrew& crew);

    std::vector<Counter> m_counters;
    std::vector<Group> m_groups;
};

} // namespace countertop::netburst
