#pragma once

#include "acquisition/core/Counter.h"

#include <span>

namespace countertop {

/// The use of one counter or register, in whatever numbering the caller likes.
struct SlotClaim {
    std::uint32_t resource = 0;
    /// Claims that would set a resource to the same value can share it. Without one, it is wanted alone.
    std::optional<std::uint64_t> setting;
};

/// One way to meet a demand: all of these at once. The search is quickest if every option lists its claims in the same
/// order, such as the counter first and then its selector.
using SlotOption = std::vector<SlotClaim>;

/// Any one of these will do.
using SlotDemand = std::vector<SlotOption>;

struct SlotAllocation {
    /// Which option each demand got, if all fit.
    std::vector<std::size_t> choices;
    /// Otherwise some demands, in order, that cannot all be met, but can without any one of them.
    std::vector<std::size_t> conflict;

    bool fits() const { return conflict.empty(); }
};

/// Finds an assignment whenever there is one.
SlotAllocation allocateSlots(std::span<const SlotDemand> demands);

/// Whether counters of one pool can each have a slot, so that none has to take turns.
bool fitsAtOnce(std::span<const SlotNeed> needs);

} // namespace countertop
