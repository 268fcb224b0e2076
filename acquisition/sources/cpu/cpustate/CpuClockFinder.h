#pragma once

#include "acquisition/platform/linux/LinuxFinder.h"

namespace countertop {

/// The clock of each group of CPUs that share one, and the mean of all CPUs, from cpufreq.
class CpuClockFinder final : public LinuxFinder {
public:
    using LinuxFinder::LinuxFinder;

    Discovery discover() override;
};

} // namespace countertop
