#pragma once

#include "acquisition/core/Counter.h"
#include "acquisition/perf/PerfOpen.h"

namespace countertop {

struct PerfEvent {
    PerfEventCode code;
    Counter counter;
};

/// The events that have the same name on every CPU, under the perf tool's names.
std::vector<PerfEvent> softwarePerfEvents();
std::vector<PerfEvent> hardwarePerfEvents();

} // namespace countertop
