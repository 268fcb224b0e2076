#pragma once

#include "acquisition/sources/cpu/perf/PerfEvent.h"

namespace countertop {

/// An event that has the same name on every CPU: the perf tool's.
struct GenericEvent {
    PerfEventCode code;
    PerfEvent event; ///< Without encodings, which depend on the machine.
    std::vector<std::string> otherNames;
    std::string armName; ///< What Arm's PMUs call it in sysfs.
};

/// Hardware, cache and software events, in that order.
std::vector<GenericEvent> genericEvents();

} // namespace countertop
