#pragma once

#include "acquisition/core/Catalogue.h"

#include <span>

namespace countertop {

enum class Combination : std::uint8_t {
    SumOfJoules, ///< The parts may be joules or watts.
    HighestLevel,
};

/// A counter that means the same on any machine, and what it is made of on this one.
struct Headline {
    Counter counter;
    Combination combination = Combination::SumOfJoules;
    Selection parts;
    Role partRole = Role::None;
};

/// The headlines that the roles of these counters allow. "cpu/load" is not among them: it is measured whole.
/// Each takes the best kind of part that is `present`, and keeps to the kind that it had in the `earlier` plan.
std::vector<Headline> planHeadlines(const Catalogue& catalogue, const Selection& present,
                                    std::span<const Headline> earlier = {}, const std::string& host = {});

/// Describes "cpu/load", which every collector of CPU load offers under the same name.
Counter cpuLoadCounter();
Counter coreLoadCounter(int cpu);

} // namespace countertop
