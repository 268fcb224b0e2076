#pragma once

#include "acquisition/sources/cpu/netburst/EventSetup.h"
#include "acquisition/sources/cpu/netburst/Processor.h"
#include "acquisition/sources/cpu/perf/EventPlanner.h"

namespace countertop::netburst {

/// Events that the kernel is to schedule together: one that was wished for, and then its partners.
struct PerfCrew {
    std::vector<PlannedEvent> members;
    std::vector<std::pair<std::size_t, std::size_t>> outputs; ///< A member, and the counter that it gives.
};

struct PerfPlan {
    std::vector<Counter> counters;
    std::vector<PerfCrew> crews;
    std::vector<Refusal> refusals;
};

/// Finds out by trying which of `setups` perf_event_open takes.
PerfPlan planPerfPath(std::span<const EventSetup> setups, const Processor& processor, EventPlanner& planner);

} // namespace countertop::netburst
