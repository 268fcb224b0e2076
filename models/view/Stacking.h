#pragma once

#include "acquisition/core/Catalogue.h"
#include "acquisition/core/Sample.h"

#include <span>

namespace countertop {

/// Those of one machine's power counters that are known not to share a joule, the finest that there are, bottom one
/// first. What contains them, and what is not known to be apart from them, is left out.
Selection stackableParts(const Catalogue& catalogue, const Selection& counters);

/// The outline of two counters' sum, over the time that both cover. It has means alone: extremes do not add up.
std::vector<Tally> stackOn(std::span<const Tally> below, std::span<const Tally> above);

} // namespace countertop
