#pragma once

#include "acquisition/platform/linux/LinuxFinder.h"
#include "acquisition/sources/cpu/perf/PmuSlots.h"
#include "acquisition/sources/cpu/perf/ProcessWatch.h"

#include <mutex>

namespace countertop {

/// What one discovery of a machine's events leaves to the next.
struct PerfMemory {
    std::mutex mutex;
    std::optional<PmuSlots> pmuSlots; ///< Measuring them again would take counters from events that are running.
    std::shared_ptr<ProcessWatch> commands;
};

/// Finds the CPU events that are offered unasked, and those that were wished for under "perf/".
class PerfFinder final : public LinuxFinder {
public:
    PerfFinder(SysRoot root, Wishes wishes, std::shared_ptr<PerfMemory> memory = std::make_shared<PerfMemory>());

    Discovery discover() override;

private:
    Wishes m_wishes;
    std::shared_ptr<PerfMemory> m_memory;
};

} // namespace countertop
