#pragma once

#include "acquisition/core/Time.h"
#include "models/base/System.h"

#include <optional>
#include <utility>

namespace countertop {

/// The CPU time of this process, with all its threads.
class OwnCost {
public:
    /// Of one core, since the last call. The first has nothing to go by.
    std::optional<double> takePercent()
    {
        const Reading now{BootClock::now(), ownCpuSeconds()};
        const std::optional<Reading> before = std::exchange(m_last, now);
        if (!before || before->time == now.time)
            return std::nullopt;
        return 100 * (now.cpuSeconds - before->cpuSeconds) / toSeconds(now.time - before->time);
    }

private:
    struct Reading {
        Timestamp time;
        double cpuSeconds;
    };

    std::optional<Reading> m_last;
};

} // namespace countertop
