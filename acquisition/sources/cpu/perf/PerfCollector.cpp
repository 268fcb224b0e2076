#include "acquisition/sources/cpu/perf/PerfCollector.h"

#include "acquisition/sources/cpu/perf/CpuCounting.h"
#include "acquisition/sources/cpu/perf/PmuSlots.h"
#include "acquisition/sources/cpu/perf/ProcessCounting.h"

#include <algorithm>

namespace countertop {

PerfCollector::PerfCollector(std::vector<PlannedEvent> events)
    : m_events(std::move(events))
{
}

Discovery PerfCollector::discover()
{
    Discovery found;
    std::ranges::transform(m_events, std::back_inserter(found.counters), &PlannedEvent::counter);
    return found;
}

void PerfCollector::select(const Wanted& wanted)
{
    std::vector<Family> kept;
    Wanted lacking = wanted;
    for (std::size_t counter = 0; counter < wanted.size(); ++counter)
        lacking.front() = lacking.front() || (wanted[counter] && m_events[counter].needsLeader);
    for (Family& family : m_families) {
        const auto outlasts = [&](const auto& group) { return group->outlastsSelection(wanted); };
        if (std::ranges::count_if(family.groups, outlasts) == 0)
            continue;
        for (const std::size_t counter : family.counters)
            lacking[counter] = false;
        kept.push_back(std::exchange(family, {}));
    }

    std::vector<std::size_t> counters;
    for (std::size_t counter = 0; counter < lacking.size(); ++counter) {
        if (lacking[counter])
            counters.push_back(counter);
    }
    for (std::vector<std::size_t>& relatives : sortedBy(&PlannedEvent::family, counters)) {
        const auto unchanged = std::ranges::find(m_families, relatives, &Family::counters);
        kept.push_back(unchanged != m_families.end() ? std::exchange(*unchanged, {}) : Family{std::move(relatives)});
    }

    // The old ones close first, since the new may need their counters and descriptors.
    m_families = std::move(kept);
    for (Family& family : m_families) {
        if (family.groups.empty())
            open(family.counters, family);
    }
}

void PerfCollector::sample(Timestamp now, SampleSink& out)
{
    for (const Family& family : m_families) {
        for (const auto& group : family.groups)
            group->read(now, out);
    }
}

std::string PerfCollector::location() const
{
    // The same ids count more once the kernel has been opened to this user.
    const PlannedEvent& first = m_events.front();
    return first.place + (first.shares.front().code.excludesKernel ? " in user mode" : "");
}

/// Those with the same key stay together, and one with none is alone.
std::vector<std::vector<std::size_t>> PerfCollector::sortedBy(std::string PlannedEvent::* key,
                                                              std::span<const std::size_t> counters) const
{
    std::vector<std::vector<std::size_t>> heaps;
    for (const std::size_t counter : counters) {
        const std::string& own = m_events[counter].*key;
        const auto same = std::ranges::find_if(
            heaps, [&](const auto& heap) { return !own.empty() && m_events[heap.front()].*key == own; });
        (same != heaps.end() ? *same : heaps.emplace_back()).push_back(counter);
    }
    return heaps;
}

/// A group runs whole or not at all, so one that does not fit is split into its ratios, and those into events.
void PerfCollector::open(std::span<const std::size_t> counters, Family& family) const
{
    Members members;
    for (const std::size_t counter : counters)
        members.push_back({counter, m_events[counter].shares, m_events[counter].unitsPerStep});
    const PlannedEvent& first = m_events[counters.front()];

    if (counters.size() > 1 && first.origin == PerfEvent::Origin::Core && !fitTogether(members)) {
        auto parts = sortedBy(&PlannedEvent::ratio, counters);
        if (parts.size() == 1)
            parts = {{counters.front()}, {counters.begin() + 1, counters.end()}};
        for (const std::vector<std::size_t>& part : parts)
            open(part, family);
    } else if (first.watch) {
        family.groups.push_back(std::make_unique<ProcessCounting>(std::move(members), first.watch));
    } else {
        family.groups.push_back(std::make_unique<CpuCounting>(std::move(members)));
    }
}

} // namespace countertop
