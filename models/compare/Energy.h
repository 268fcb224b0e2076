#pragma once

#include "models/compare/Figure.h"

namespace countertop {

/// The counters whose sum is the energy of each of these: the whole machine's if it was measured throughout, or else
/// the headlines that share no joule, or else the first of `among` that has joules. None if there is no energy.
std::vector<CounterId> energyPartsOf(std::span<const Candidate> candidates, std::span<const CounterId> among);

/// The same for a range of one session, among all of its counters.
std::vector<CounterId> energyPartsIn(const Session& session, TimeRange range);

/// Nothing without parts.
std::optional<Figure> energyOf(const Candidate& candidate, std::span<const CounterId> parts);

} // namespace countertop
