#pragma once

#include "acquisition/core/Time.h"

#include <atomic>
#include <cstdint>

namespace countertop {

/// Decides, for all sensors of one GPU, whether it may be asked. This one says that it always may. Thread-safe.
class GpuWakefulness {
public:
    enum class State : std::uint8_t {
        Awake,
        LeftAlone, ///< It has been idle, and gets the time that it needs to fall asleep.
        Asleep,
    };

    GpuWakefulness() = default;
    GpuWakefulness(const GpuWakefulness&) = delete;
    GpuWakefulness& operator=(const GpuWakefulness&) = delete;
    virtual ~GpuWakefulness() = default;

    virtual State state(Timestamp /*now*/) { return State::Awake; }

    /// Whether the GPU's load is worth reading for noteActivity() alone.
    virtual bool needsActivity() const { return false; }

    /// `activity` is 0 while the GPU is idle.
    virtual void noteActivity(Timestamp /*now*/, std::optional<double> /*activity*/) {}
};

/// While one lives, no GPU is left alone to fall asleep, since that time would be missing from a measured command.
class UnbrokenGpuWatch {
public:
    UnbrokenGpuWatch() { ++s_count; }
    UnbrokenGpuWatch(const UnbrokenGpuWatch&) = delete;
    UnbrokenGpuWatch& operator=(const UnbrokenGpuWatch&) = delete;
    ~UnbrokenGpuWatch() { --s_count; }

    static bool isOn() { return s_count > 0; }

private:
    static inline std::atomic<int> s_count = 0;
};

} // namespace countertop
