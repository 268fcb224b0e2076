#pragma once

#include "acquisition/core/Collector.h"
#include "acquisition/linux/SysRoot.h"

namespace countertop {

/// The load of each GPU whose driver publishes gpu_busy_percent. It neither wakes a GPU nor keeps one awake.
class DrmCollector final : public Collector {
public:
    explicit DrmCollector(SysRoot root);

    Discovery discover() override;
    void sample(Timestamp now, SampleSink& out) override;
    bool canBlock() const override { return true; } // The driver asks the GPU's firmware.

private:
    struct Gpu {
        KernelFile busyPercent;
        KernelFile runtimeStatus;
        std::optional<Duration> timeToFallAsleep; ///< Only for a GPU that may.
        std::optional<Timestamp> idleSince;
        Timestamp leftAloneUntil;

        std::optional<double> readLoad(Timestamp now);
    };

    std::optional<Duration> timeToFallAsleep(const std::filesystem::path& card) const;

    SysRoot m_root;
    std::vector<Gpu> m_gpus;
};

} // namespace countertop
