#pragma once

#include "acquisition/sources/cpu/perf/EventResolver.h"

namespace countertop {

/// For each type of core that resources/hardware/topdown/cores.tsv knows, the events that tell what became of its
/// pipeline's slots.
std::vector<std::vector<PerfEvent>> topDownEvents(const SysRoot& root, const EventResolver& resolver);

} // namespace countertop
