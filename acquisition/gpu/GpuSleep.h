#pragma once

#include "acquisition/linux/Sensor.h"

#include <mutex>

namespace countertop {

/// Decides, for all sensors of one GPU, whether it may be asked. Asking wakes a GPU that sleeps, and restarts the
/// timer of one that is about to. Thread-safe.
class GpuSleep {
public:
    enum class State : std::uint8_t {
        Awake,
        LeftAlone, ///< It has been idle, and gets the time that it needs to fall asleep.
        Asleep,
    };

    /// `card` is the GPU's folder under sys/class/drm, if it has one.
    GpuSleep(const SysRoot& root, const std::filesystem::path& device, const std::filesystem::path& card);

    /// A reader that gives 0 while the GPU is idle. It is asked about once a second, whichever counters are selected.
    void watchActivity(LevelReader activity) { m_activity = std::move(activity); }

    /// For a collector that reads the load anyway.
    void noteActivity(Timestamp now, std::optional<double> activity);

    State state(Timestamp now);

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
