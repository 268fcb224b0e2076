#pragma once

#include "models/compare/Candidate.h"

namespace countertop {

/// A row for each run and figure of each candidate: command,run,PARAMETER…,id,unit,value. Without `ids`, of all
/// counters.
QString runsAsCsv(std::span<const Candidate> candidates, std::span<const CounterId> ids);

} // namespace countertop
