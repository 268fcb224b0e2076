#pragma once

#include "models/series/SeriesBuilder.h"

namespace countertop {

/// For a sealed series that grows no more: the summaries that fill no block, so that its end is as quick to draw as
/// the rest. None for a series of a few hours' samples, whose end is quick enough.
std::vector<SealedBlock> closingSummaries(const SeriesBuilder& builder, BlockEncoder& encoder);

} // namespace countertop
