#pragma once

#include "acquisition/core/Catalogue.h"

namespace countertop {

/// The default dashboard's counters: the headlines, each core's load, a few CPU events, the CPU's and GPU's
/// temperatures, and what slows hardware down: throttle reasons and the caps on the headlines. Where perf events are
/// not to be had, the kernel's own counts take their place. A stream makes its own choice for its machine, and a meter
/// adds its own.
Selection defaultSelection(const Catalogue& catalogue);

} // namespace countertop
