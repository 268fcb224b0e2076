#pragma once

#include "acquisition/sensors/GpuWakefulness.h"
#include "acquisition/sensors/Sensor.h"

#include <mutex>

namespace countertop {

/// Follows a GPU's runtime power management. Asking wakes a GPU that sleeps, and restarts the timer of one that is
/// about to.
class GpuSleep final : public GpuWakefulness {
public:
    /// `isAsleep` must not touch the GPU, and gets one call at a time. Only a GPU that may sleep has a
    /// `timeToFallAsleep`.
    GpuSleep(std::function<bool()> isAsleep, std::optional<Duration> timeToFallAsleep);

    /// A reader that gives 0 while the GPU is idle. It is asked about once a second, whichever counters are selected.
    void watchActivity(LevelReader activity) { m_activity = std::move(activity); }

    State state(Timestamp now) override;
    bool needsActivity() const override { return m_timeToFallAsleep.has_value(); }
    void noteActivity(Timestamp now, std::optional<double> activity) override;

private:
    bool isLeftAlone(Timestamp now) const;

    std::mutex m_mutex;
    std::function<bool()> m_isAsleep;
    std::optional<Duration> m_timeToFallAsleep;
    LevelReader m_activity;
    bool m_isProbing = false;
    Timestamp m_lastProbe;
    std::optional<Timestamp> m_idleSince;
};

} // namespace countertop
