#pragma once

#include "acquisition/core/Counter.h"

namespace countertop {

/// What perf_event_open is asked to count.
struct PerfEventCode {
    std::uint32_t type = 0;
    std::uint64_t config = 0;
};

struct PerfEvent {
    PerfEventCode code;
    Counter counter;
};

/// The events that have the same name on every CPU, under the perf tool's names.
std::vector<PerfEvent> softwarePerfEvents();
std::vector<PerfEvent> hardwarePerfEvents();

} // namespace countertop
