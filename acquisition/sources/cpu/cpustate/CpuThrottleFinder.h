#pragma once

#include "acquisition/platform/linux/LinuxFinder.h"

namespace countertop {

/// How often and how long Intel processors were throttled for heat.
class CpuThrottleFinder final : public LinuxFinder {
public:
    using LinuxFinder::LinuxFinder;

    Discovery discover() override;
};

} // namespace countertop
