#pragma once

#include "models/compare/Candidate.h"

namespace countertop {

/// A line for each kind of sensor that moves in steps too coarse for runs as short as these. The catalogue has to hold
/// the headlines' parts, as a live one does.
QStringList shortRunWarnings(const Candidate& candidate, const Selection& counters);

} // namespace countertop
