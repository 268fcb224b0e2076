#pragma once

#include "acquisition/core/Catalogue.h"

namespace countertop {

/// How the ticked counters fill the physical ones that a group draws on.
struct SlotUse {
    int wanted = 0;
    int slotCount = 0;
    bool takeTurns = false;
};

/// Nothing for a group that has no slots. Other groups of its pool count too.
std::optional<SlotUse> slotUseOf(const Catalogue& catalogue, const Selection& group, const Selection& ticked);

} // namespace countertop
