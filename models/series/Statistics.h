#pragma once

#include "models/series/Series.h"

namespace countertop {

struct Percentiles {
    double p50 = 0;
    double p95 = 0;
    double p99 = 0;
};

/// Weighted by time: p95 is the lowest plotted value that was not exceeded for 95 % of the covered time. It reads
/// every sample of the range.
std::optional<Percentiles> percentiles(const Series& series, TimeRange range);

} // namespace countertop
