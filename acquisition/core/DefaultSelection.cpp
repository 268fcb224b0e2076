#include "acquisition/core/DefaultSelection.h"

#include "acquisition/core/CounterPatterns.h"
#include "acquisition/core/Roles.h"

#include <algorithm>
#include <set>

namespace countertop {
namespace {

Selection dashboardOf(const Catalogue& catalogue, const std::string& host)
{
    std::vector<std::string> patterns{"power/system", "power/cpu", "power/gpu", "power/dram",
                                      "gpu/load",     "cpu/load",  "cpu/*/load"};
    if (catalogue.find(idOnHost(host, "perf/instructions")))
        patterns.insert(patterns.end(), {"perf/instructions", "perf/cycles"});
    if (catalogue.find(idOnHost(host, "perf/context-switches")) || catalogue.find(idOnHost(host, "perf/page-faults")))
        patterns.insert(patterns.end(), {"perf/context-switches", "perf/page-faults"});
    else
        patterns.insert(patterns.end(), {"kernel/context-switches", "kernel/page-faults", "kernel/interrupts"});
    for (std::string& pattern : patterns)
        pattern = idOnHost(host, pattern).text();

    Selection selection = matchPatterns(catalogue, patterns).counters;
    const Selection plotted = selection;
    for (const CounterIndex index : catalogue.all()) {
        const Counter& counter = catalogue[index];
        const auto isLimitedByIt = [&](CounterIndex other) { return isLimitOf(counter, catalogue[other]); };
        if (counter.host == host && (counter.role == Role::Throttle || isTemperatureRole(counter.role) ||
                                     std::ranges::any_of(plotted, isLimitedByIt)))
            selection.push_back(index);
    }
    return selection;
}

/// With the headlines that are made of a script's counters.
Selection preselectedOf(const Catalogue& catalogue, const std::string& host)
{
    Selection selection = catalogue.all();
    std::erase_if(selection, [&](CounterIndex index) {
        const Counter& counter = catalogue[index];
        const bool isMadeOfAScripts = !counter.parts.empty() && counter.source == idOnHost(host, "stream").text();
        return counter.host != host || isOfMeter(counter) || (!counter.isPreselected && !isMadeOfAScripts);
    });
    return selection;
}

/// The meters' headlines, and what else they measure.
void addMeters(const Catalogue& catalogue, Selection& selection)
{
    std::set<CounterId> shown;
    for (const CounterIndex index : selection)
        shown.insert(catalogue[index].id);
    Selection metered = catalogue.all();
    std::erase_if(metered, [&](CounterIndex index) { return !isOfMeter(catalogue[index]); });
    for (const CounterIndex index : metered) {
        if (catalogue[index].parts.size() == 1)
            shown.insert(catalogue[index].parts.front());
    }
    std::ranges::copy_if(metered, std::back_inserter(selection), [&](CounterIndex index) {
        const Counter& counter = catalogue[index];
        return !shown.contains(counter.id) && (counter.isPreselected || !counter.parts.empty());
    });
}

} // namespace

Selection defaultSelection(const Catalogue& catalogue)
{
    Selection selection;
    for (const std::string& host : catalogue.hosts()) {
        const Selection preselected = preselectedOf(catalogue, host);
        std::ranges::copy(preselected.empty() ? dashboardOf(catalogue, host) : preselected,
                          std::back_inserter(selection));
    }
    addMeters(catalogue, selection);
    return selection;
}

} // namespace countertop
