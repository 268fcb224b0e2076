#pragma once

#include "acquisition/text/Bytes.h"

#include <functional>

namespace countertop {

/// Asks NtQuerySystemInformation for one table. The result lasts until the next call, and is empty on failure.
using TableReader = std::function<Bytes()>;

/// SystemProcessorPerformanceInformation has a row for each CPU. Its reader joins those of all processor groups.
struct ProcessorRow {
    static constexpr std::size_t size = 48;
    static constexpr std::size_t idleTimeAt = 0;
    static constexpr std::size_t kernelTimeAt = 8;
    static constexpr std::size_t userTimeAt = 16;
    static constexpr std::size_t interruptsAt = 40;
};

/// SystemPerformanceInformation. Later versions of Windows add fields at its end.
struct PerformanceTable {
    static constexpr std::size_t leastSize = 312;
    static constexpr std::size_t pageFaultsAt = 60;
    static constexpr std::size_t contextSwitchesAt = 296;
};

} // namespace countertop
