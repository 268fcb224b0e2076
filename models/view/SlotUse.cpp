#include "models/view/SlotUse.h"

#include "acquisition/core/SlotAllocator.h"

#include <algorithm>

namespace countertop {

std::optional<SlotUse> slotUseOf(const Catalogue& catalogue, const Selection& group, const Selection& ticked)
{
    const auto first =
        std::ranges::find_if(group, [&](CounterIndex one) { return catalogue[one].slotNeed.has_value(); });
    if (first == group.end())
        return std::nullopt;
    const Counter& member = catalogue[*first];
    std::vector<SlotNeed> needs;
    for (const CounterIndex index : ticked) {
        if (const Counter& other = catalogue[index];
            other.slotNeed && other.host == member.host && other.slotPool == member.slotPool)
            needs.push_back(*other.slotNeed);
    }
    return SlotUse{static_cast<int>(needs.size()), member.slotNeed.value_or(SlotNeed()).slotCount, !fitsAtOnce(needs)};
}

} // namespace countertop
