#pragma once

#include "acquisition/platform/linux/LinuxFinder.h"

namespace countertop {

/// The share of time that the CPUs spent in each idle state.
class CpuIdleFinder final : public LinuxFinder {
public:
    using LinuxFinder::LinuxFinder;

    Discovery discover() override;
};

} // namespace countertop
