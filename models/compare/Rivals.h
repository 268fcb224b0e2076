#pragma once

#include "models/compare/Comparison.h"

namespace countertop {

/// Two commands of one `run` are judged as two among all that it had.
Comparison compareAmongRivals(const Candidate& a, const Candidate& b, const std::vector<CounterId>& ids = {},
                              MinorFigures minor = MinorFigures::Omit);

/// Each further one against the first. Throws Error.
std::vector<Comparison> compareWithFirst(std::span<const Candidate> candidates, const std::vector<CounterId>& ids,
                                         MinorFigures minor);

} // namespace countertop
