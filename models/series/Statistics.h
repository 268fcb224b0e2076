#pragma once

#include "models/series/Series.h"

#include <stop_token>

namespace countertop {

struct Percentiles {
    double p50 = 0;
    double p95 = 0;
    double p99 = 0;
};

/// Weighted by time: p95 is the lowest plotted value that was not exceeded for 95 % of the covered time. It reads
/// every sample of the range, and gives nothing if it is stopped.
std::optional<Percentiles> percentiles(const Series& series, TimeRange range, const std::stop_token& stop = {});

} // namespace countertop
