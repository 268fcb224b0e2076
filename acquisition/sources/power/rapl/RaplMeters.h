#pragma once

#include "acquisition/core/Collector.h"
#include "acquisition/platform/linux/SysRoot.h"

// The two ways to the same registers. A machine is read through one of them, under the same ids.

namespace countertop {

struct RaplMeter {
    Counter counter;

    /// The running total, and how it behaves.
    std::function<std::optional<std::uint64_t>()> read;
    TotalRules rules;
    std::string where;
};

struct RaplMeters {
    std::vector<RaplMeter> meters;
    std::optional<Problem> problem; ///< Why there are none.
};

RaplMeters powercapMeters(const SysRoot& root);
std::vector<RaplMeter> perfPowerMeters(const SysRoot& root);

} // namespace countertop
