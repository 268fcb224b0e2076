#pragma once

#include "acquisition/sources/cpu/perf/PerfGroup.h"
#include "acquisition/sources/gpu/drm/Gpu.h"

namespace countertop {

/// The busy time of each engine from i915's perf PMU, which sees every user's work and does not wake the GPU.
class IntelPmuCollector final : public Collector {
public:
    /// Null if there is no such PMU, or this process may not open it.
    static std::unique_ptr<IntelPmuCollector> create(const SysRoot& root, const Gpu& gpu);

    Discovery discover() override { return {{}, m_counters}; }
    void select(const Wanted& wanted) override;
    void sample(Timestamp now, SampleSink& out) override;

private:
    std::vector<Counter> m_counters; ///< The load, then the engines.
    std::vector<PerfEventCode> m_engines;
    int m_cpu = 0;
    std::unique_ptr<PerfGroup> m_group;
};

} // namespace countertop
