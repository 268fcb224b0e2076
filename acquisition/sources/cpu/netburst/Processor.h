#pragma once

#include "acquisition/platform/linux/SysRoot.h"

namespace countertop::netburst {

struct LogicalCpu {
    int number = 0;
    int thread = 0; ///< 0 or 1, as the ESCR's bits mean it.
};

/// Its online siblings share one set of registers.
struct Core {
    std::pair<int, int> place; ///< Its package, and its number there.
    std::vector<LogicalCpu> cpus;

    /// Null if it is another core's.
    const LogicalCpu* find(int cpu) const;
};

struct Processor {
    int model = 0;
    std::vector<Core> cores;

    bool isHyperThreaded() const;
    /// Null if that CPU is not online.
    const Core* coreOf(int cpu) const;
    /// It changes when a CPU goes offline or comes back.
    std::string layout() const;
};

/// Cheap on any machine.
bool hasNetburstCpu(const SysRoot& root);

Processor readProcessor(const SysRoot& root);

} // namespace countertop::netburst
