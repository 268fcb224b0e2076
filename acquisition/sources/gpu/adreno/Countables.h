#pragma once

#include "acquisition/core/Counter.h"
#include "acquisition/core/Source.h"
#include "acquisition/sources/gpu/adreno/GpuTables.h"

#include <span>

// Countables as counters.

namespace countertop::adreno {

inline constexpr std::string_view idPrefix = "adreno/";

/// Such as "adreno/SP/PERF_SP_BUSY_CYCLES".
std::string idOf(const CounterGroup& group, const Countable& countable);
Counter counterFor(const CounterGroup& group, const Countable& countable);

/// Why `id` is none of the chip's, and the nearest that is.
Problem noSuchCountable(const Chip& chip, std::span<const CounterGroup> groups, const std::string& id);
Problem noCatalogueFor(const Chip& chip);

} // namespace countertop::adreno
