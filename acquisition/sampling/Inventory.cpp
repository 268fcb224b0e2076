#include "acquisition/sampling/Inventory.h"

#include "acquisition/core/Log.h"
#include "acquisition/core/UniqueNames.h"
#include "acquisition/sampling/GuardedDiscovery.h"

#include <set>

namespace countertop {
namespace {

struct Stocktaking {
    Inventory inventory;
    Duration timeout;
    std::function<bool()> isCancelled;
    UniqueNames uniqueNames{"-"};
    std::set<CounterId> ids;

    /// Two readers of one id would mix their samples. A numbered id may itself be another counter's.
    CounterId uniqueId(const CounterId& wanted)
    {
        while (true) {
            if (const auto [id, isNew] = ids.emplace(uniqueNames.numbered(wanted.text())); isNew)
                return *id;
        }
    }
};

void discoverInto(Stocktaking& taking, Collectors collectors, const std::string& parentSource)
{
    Inventory& inventory = taking.inventory;
    for (std::unique_ptr<Collector>& candidate : collectors) {
        if (taking.isCancelled && taking.isCancelled())
            return;
        auto [collector, found] = discoverGuarded(std::move(candidate), taking.timeout, taking.isCancelled);

        const std::string source = found.source.id.empty() ? parentSource : found.source.id;
        if (const auto& problem = found.source.problem)
            writeLog(LogLevel::Info, "Source " + source + " is unavailable: " + problem->reason.english());
        if (!found.source.id.empty())
            inventory.sources.push_back(std::move(found.source));
        std::ranges::move(found.refusals, std::back_inserter(inventory.refusals));
        std::ranges::move(found.gpus, std::back_inserter(inventory.machine.gpus));

        for (Counter& counter : found.counters) {
            counter.source = source;
            counter.id = taking.uniqueId(counter.id);
        }
        if (collector && !found.counters.empty())
            inventory.collectors.push_back({std::move(collector), std::move(found.counters)});
        discoverInto(taking, std::move(found.parts), source);
    }
}

} // namespace

Inventory takeInventory(const Hardware& hardware, std::function<bool()> isCancelled)
{
    Stocktaking taking{{hardware.machine}, hardware.discoveryTimeout, std::move(isCancelled)};
    if (hardware.readConditions)
        taking.inventory.machine.conditions = hardware.readConditions();
    discoverInto(taking, hardware.makeCollectors(), {});
    return std::move(taking.inventory);
}

} // namespace countertop
