#pragma once

#include "acquisition/platform/linux/FileSensors.h"
#include "acquisition/sensors/GpuWakefulness.h"

#include <mutex>

namespace countertop {

/// Follows a GPU's runtime power management. Asking wakes a GPU that sleeps, and restarts the timer of one that is
/// about to.
class GpuSleep final : public GpuWakefulness {
public:
    /// `card` is the GPU's folder under sys/class/drm, if it has one.
    GpuSleep(const SysRoot& root, const std::filesystem::path& device, const std::filesystem::path& card);

    /// A reader that gives 0 while the GPU is idle. It is asked about once a second, whichever counters are selected.
    void watchActivity(LevelReader activity) { m_activity = std::move(activity); }

    State state(Timestamp now) override;
    bool needsActivity() const override { return m_timeToFallAsleep.has_value(); }
    void noteActivity(Timestamp now, std::optional<double> activity) override;

private:
    bool isLeftAlone(Timestamp now) const;

    std::mutex m_mutex;
    KernelFile m_runtimeStatus;
    std::optional<Duration> m_timeToFallAsleep; ///< Only for a GPU that may.
    LevelReader m_activity;
    bool m_isProbing = false;
    Timestamp m_lastProbe;
    std::optional<Timestamp> m_idleSince;
};

} // namespace countertop
