#pragma once

#include "acquisition/linux/FileSensors.h"

namespace countertop {

/// The clock of each group of CPUs that share one, and the mean of all CPUs, from cpufreq.
class CpuClockCollector final : public Collector {
public:
    explicit CpuClockCollector(SysRoot root);

    Discovery discover() override;
    void sample(Timestamp now, SampleSink& out) override;
    bool canBlock() const override { return true; } // Some drivers ask firmware.
    Duration shortestPeriod() const override { return sensorPeriod; }
    std::string whereabouts() const override { return m_cpus; }

private:
    struct Policy {
        LevelReader read;
        double cpuCount;
    };

    SysRoot m_root;
    std::vector<Policy> m_policies;
    std::string m_cpus;
};

} // namespace countertop
