#pragma once

#include "acquisition/sources/cpu/perf/PerfEvent.h"

namespace countertop {

/// The event's counter, with the mode, the CPU or the process of its id in its name.
Counter describedAsSpelled(const PerfEvent& event);

void sayWhoseEvents(Counter& counter, const EventScope& scope);
void sayKernelIsLeftOut(Counter& counter);

} // namespace countertop
