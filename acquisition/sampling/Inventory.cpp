#include "acquisition/sampling/Inventory.h"

#include "acquisition/core/Log.h"

#include <set>

namespace countertop {
namespace {

void discoverInto(Inventory& inventory, std::set<CounterId>& ids, Collectors collectors,
                  const std::string& parentSource)
{
    for (std::unique_ptr<Collector>& collector : collectors) {
        Discovery found;
        try {
            found = collector->discover();
        } catch (const std::exception& error) {
            writeLog(LogLevel::Warning, std::string("A discovery failed: ") + error.what());
            continue;
        }

        const std::string source = found.source.id.empty() ? parentSource : found.source.id;
        if (const auto& problem = found.source.problem)
            writeLog(LogLevel::Info, "Source " + source + " is unavailable: " + problem->reason.english());
        if (!found.source.id.empty())
            inventory.sources.push_back(std::move(found.source));
        std::ranges::move(found.gpus, std::back_inserter(inventory.machine.gpus));

        for (Counter& counter : found.counters) {
            counter.source = source;
            // Two readers of one id would mix their samples.
            const std::string id = counter.id.text();
            for (int copy = 2; !ids.insert(counter.id).second; ++copy)
                counter.id = CounterId(id + '-' + std::to_string(copy));
        }
        if (!found.counters.empty())
            inventory.collectors.push_back({std::move(collector), std::move(found.counters)});
        discoverInto(inventory, ids, std::move(found.parts), source);
    }
}

} // namespace

Inventory takeInventory(const Hardware& hardware)
{
    Inventory inventory{hardware.machine, {}, {}};
    std::set<CounterId> ids;
    discoverInto(inventory, ids, hardware.makeCollectors(), {});
    return inventory;
}

} // namespace countertop
