#pragma once

#include "acquisition/core/Counter.h"
#include "acquisition/linux/SysRoot.h"

namespace countertop {

struct RaplZone {
    Counter counter;
    std::filesystem::path folder;
};

/// The zones under /sys/class/powercap, each physical counter once.
std::vector<RaplZone> findRaplZones(const SysRoot& root);

} // namespace countertop
