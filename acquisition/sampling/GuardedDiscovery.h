#pragma once

#include "acquisition/core/Collector.h"

namespace countertop {

struct Discovered {
    std::unique_ptr<Collector> collector; ///< Null where a fallback stands in for it.
    Discovery found;
};

/// Discovers one collector, and gives its fallback if that takes longer than `timeout` or `isCancelled`. While such a
/// discovery is stuck, no other is started at its location. One that throws finds nothing.
Discovered discoverGuarded(std::unique_ptr<Collector> collector, Duration timeout,
                           const std::function<bool()>& isCancelled);

/// How many discoveries have returned after they were given up. Each is worth a rescan.
int lateDiscoveryCount();

} // namespace countertop
