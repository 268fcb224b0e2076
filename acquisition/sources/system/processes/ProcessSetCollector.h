#pragma once

#include "acquisition/core/Collector.h"
#include "acquisition/core/ProcessSet.h"
#include "acquisition/core/ProcessSource.h"
#include "acquisition/core/RunningTotal.h"

#include <string>
#include <vector>

namespace countertop {

/// The CPU and GPU load and the memory of the processes and cgroups that are wished for. They need not exist yet, and
/// are a gap while they do not.
class ProcessSetCollector final : public Collector {
public:
    ProcessSetCollector(ProcessSourceMaker makeSource, std::vector<std::string> wishes);

    Discovery discover() override;
    void select(const Wanted& wanted) override;
    void sample(Timestamp now, SampleSink& out) override;
    bool canBlock() const override { return true; }
    Duration shortestPeriod() const override { return 250ms; }

private:
    /// The order of a set's counters. With several GPUs, one for each follows.
    enum Figure : std::uint8_t { Cpu, Memory, Gpu };

    struct Followed {
        ProcessSet set;
        std::size_t firstCounter = 0;
        RunningTotal cpuTime;
        std::uint64_t cgroupIdentity = 0;
    };

    void offer(const ProcessSet& set, std::vector<Counter>& counters) const;
    void sampleProcesses(const Followed& followed, const ProcessSlice& slice, std::span<const LivingProcess> living,
                         SampleSink& out) const;
    void sampleCgroup(Followed& followed, Timestamp now, const std::optional<ProcessSlice>& slice, SampleSink& out);
    void addGpuLoads(const Followed& followed, const ProcessSlice& slice, const std::function<bool(ProcessId)>& belongs,
                     bool isInSight, SampleSink& out) const;

    ProcessSourceMaker m_makeSource;
    std::vector<std::string> m_wishes;
    std::vector<Followed> m_followed;
    std::vector<std::string> m_gpus;
    std::unique_ptr<ProcessSource> m_source; ///< While any counter is wanted.
};

} // namespace countertop
