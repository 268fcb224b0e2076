#include "acquisition/Collectors.h"
#include "acquisition/sources/demo/DemoCollector.h"
#include "acquisition/sources/system/processes/ProcessSetCollector.h"
#include "acquisition/sources/system/processes/ProcessSources.h"

namespace countertop {
namespace {

Collectors simulatedCollectors(const ProcessSourceMaker& processes, const Wishes& wishes)
{
    Collectors all;
    all.push_back(std::make_unique<DemoCollector>());
    all.push_back(std::make_unique<ProcessSetCollector>(processes, wishes.ids));
    return all;
}

} // namespace

Hardware simulatedHardware()
{
    const auto requests = std::make_shared<EventRequests>();
    const ProcessSourceMaker processes = simulatedProcesses();
    return {.machine = DemoCollector::machine(),
            .makeCollectors = [=] { return simulatedCollectors(processes, requests->get()); },
            .eventRequests = requests,
            .makeProcessSource = processes};
}

} // namespace countertop
