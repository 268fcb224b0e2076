#pragma once

#include "acquisition/core/Counter.h"
#include "acquisition/platform/linux/SysRoot.h"

namespace countertop {

struct RaplZone {
    Counter counter;
    std::filesystem::path folder;
};

/// A zone by powercap's names for it and for the zone above it, which is empty for a package or the platform.
Counter describeRaplZone(const std::string& parent, const std::string& name, bool isAmd);

bool hasAmdCpu(const SysRoot& root);

/// The zones under /sys/class/powercap, each physical counter once.
std::vector<RaplZone> findRaplZones(const SysRoot& root);

} // namespace countertop
