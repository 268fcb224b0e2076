#pragma once

#include "acquisition/core/Collector.h"
#include "acquisition/linux/SysRoot.h"

namespace countertop {

/// Energy for each RAPL zone of Intel and AMD processors, from powercap's running totals.
class RaplCollector final : public Collector {
public:
    explicit RaplCollector(SysRoot root);

    Discovery discover() override;
    void sample(Timestamp now, SampleSink& out) override;

private:
    struct Meter {
        KernelFile energy;
        TotalRules rules;
    };

    std::optional<Problem> findProblem();
    void distrustLowPlatformZones(std::vector<Counter>& counters);

    SysRoot m_root;
    std::vector<Meter> m_meters;
};

} // namespace countertop
