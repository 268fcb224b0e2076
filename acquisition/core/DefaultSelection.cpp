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
    Selection selection = matchPatterns(catalogue, patterns).counters;

    const Selection plotted = selection;
    for (const CounterIndex index : catalogue.all()) {
        const auto isLimitedByIt = [&](CounterIndex other) { return isLimitOf(catalogue[index], catalogue[other]); };
        if (catalogue[index].role == Role::Throttle || std::ranges::any_of(plotted, isLimitedByIt))
            selection.push_back(index);
    }
    return selection;
}

} // namespace countertop
