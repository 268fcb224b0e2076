#pragma once

#include "acquisition/core/Catalogue.h"

namespace countertop {

/// The default dashboard's counters: the headlines, each core's load, and a few CPU events. Where perf events are not
/// to be had, the kernel's own counts take their place.
Selection defaultSelection(const Catalogue& catalogue);

} // namespace countertop
