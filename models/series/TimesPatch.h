#pragma once

#include "acquisition/core/Time.h"

#include <span>
#include <vector>

// One late read gives a collector times of its own, which differ from the others' in two rows. A patch holds just that.

namespace countertop {

/// The numbers that make `spans` of `base`; none if they would be more than a quarter as many as the spans.
std::optional<std::vector<std::int64_t>> patchBetween(std::span<const TimeRange> base,
                                                      std::span<const TimeRange> spans);

/// Throws DamagedData.
std::vector<TimeRange> patched(std::span<const TimeRange> base, std::span<const std::int64_t> patch);

} // namespace countertop
