#pragma once

#include "acquisition/sources/power/rapl/RaplMeters.h"

namespace countertop {

/// Energy for each RAPL zone of Intel and AMD processors, through powercap or else the perf PMU, and its caps.
class RaplCollector final : public Collector {
public:
    explicit RaplCollector(SysRoot root);

    Discovery discover() override;
    void sample(Timestamp now, SampleSink& out) override;
    std::string location() const override;

private:
    void addCaps(Collectors& sensors, const RaplMeter& meter) const;
    void distrustLowPlatformZones(std::vector<Counter>& counters);

    SysRoot m_root;
    std::vector<RaplMeter> m_meters;
};

} // namespace countertop
