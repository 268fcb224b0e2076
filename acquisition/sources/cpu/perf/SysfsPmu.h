#pragma once

#include "acquisition/platform/linux/SysRoot.h"
#include "acquisition/sources/cpu/perf/PerfOpen.h"

namespace countertop {

/// A PMU that describes itself under /sys/bus/event_source/devices, and whose events are one number each.
struct SysfsPmu {
    struct Event {
        std::string name;
        PerfEventCode code;
        double scale = 1; ///< To its stated unit.
    };

    std::vector<int> cpus; ///< Where to open it; on any other CPU too, it would count twice.
    std::vector<Event> events;

    /// Only the events that this process may open. None in a captured tree.
    static SysfsPmu find(const SysRoot& root, const std::string& name);
};

} // namespace countertop
