#pragma once

#include "acquisition/sources/cpu/perf/PerfGroup.h"
#include "acquisition/sources/gpu/drm/Gpu.h"

#include <atomic>

namespace countertop {

/// The load of each engine from xe's perf PMU, which sees every user's work. An open event wakes the GPU and holds it
/// out of its idle state, which costs power. So none of these is the GPU's `load`, which is selected by default, and
/// they are open only while the GPU may be asked.
class XePmuCollector final : public Collector {
public:
    XePmuCollector(SysRoot root, Gpu gpu);

    /// For GpuSleep: `otherwise` while no event is open. An open one keeps the clock running, so then the load counts.
    LevelReader activity(LevelReader otherwise) const;

    Discovery discover() override;
    std::optional<Discovery> fallback() const override;
    void select(const Wanted& wanted) override;
    void sample(Timestamp now, SampleSink& out) override;
    bool canBlock() const override { return true; }
    Duration shortestPeriod() const override { return sensorPeriod; }
    std::string location() const override { return m_name; }

private:
    enum class Seen : std::uint8_t { Closed, Unknown, Idle, Busy };

    void close();

    SysRoot m_root;
    Gpu m_gpu;
    std::string m_name;
    std::vector<PerfEventCode> m_events; ///< For each engine its active ticks, then its total ticks.
    int m_cpu = 0;
    std::unique_ptr<PerfGroup> m_group;
    std::shared_ptr<std::atomic<Seen>> m_seen = std::make_shared<std::atomic<Seen>>(Seen::Closed);
};

} // namespace countertop
