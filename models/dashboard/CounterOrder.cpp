#include "models/dashboard/CounterOrder.h"

#include <algorithm>
#include <tuple>

namespace countertop {

Topic topicOf(const Counter& counter)
{
    if (counter.plotted() == Measure{Unit::Watt})
        return Topic::Power;
    if (counter.role == Role::GpuLoad || counter.role == Role::GpuPartLoad ||
        (counter.role == Role::Headline && counter.bareId() == "gpu/load"))
        return Topic::GpuLoad;
    if (counter.role == Role::CoreLoad || (counter.role == Role::Headline && counter.bareId() == "cpu/load"))
        return Topic::CpuLoad;
    return counter.role == Role::CpuEvent ? Topic::CpuEvents : Topic::Other;
}

Selection inDashboardOrder(const Catalogue& catalogue, Selection counters)
{
    const std::vector<std::string> hosts = catalogue.hosts();
    std::ranges::sort(counters, {}, [&](CounterIndex one) {
        return std::tuple(std::ranges::find(hosts, catalogue[one].host) - hosts.begin(), topicOf(catalogue[one]),
                          catalogue[one].role != Role::Headline, one);
    });
    return counters;
}

} // namespace countertop
