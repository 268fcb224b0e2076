#include "acquisition/core/DefaultSelection.h"

#include "acquisition/core/CounterPatterns.h"

namespace countertop {

Selection defaultSelection(const Catalogue& catalogue)
{
    std::vector<std::string> patterns{"power/system", "power/cpu", "power/gpu", "power/dram",
                                      "gpu/load",     "cpu/load",  "cpu/*/load"};
    if (catalogue.find(CounterId("perf/instructions")))
        patterns.insert(patterns.end(), {"perf/instructions", "perf/cycles"});
    if (catalogue.find(CounterId("perf/context-switches")))
        patterns.insert(patterns.end(), {"perf/context-switches", "perf/page-faults"});
    else
        patterns.insert(patterns.end(), {"kernel/context-switches", "kernel/page-faults", "kernel/interrupts"});
    return matchPatterns(catalogue, patterns).counters;
}

} // namespace countertop
