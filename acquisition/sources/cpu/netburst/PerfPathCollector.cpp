#include "acquisition/sources/cpu/netburst/PerfPathCollector.h"

#include "acquisition/sources/cpu/perf/CpuCounting.h"
#include "acquisition/sources/cpu/perf/ProcessCounting.h"

namespace countertop::netburst {

PerfPathCollector::PerfPathCollector(std::vector<Counter> counters, std::vector<PerfCrew> crews)
    : m_counters(std::move(counters))
{
    for (PerfCrew& crew : crews) {
        const std::size_t members = crew.members.size();
        m_groups.push_back({std::move(crew), SampleSink(members), {}});
    }
}

Discovery PerfPathCollector::discover()
{
    return {.counters = m_counters};
}

void PerfPathCollector::select(const Wanted& wanted)
{
    for (Group& group : m_groups) {
        Wanted members(group.crew.members.size());
        for (const auto& [member, counter] : group.crew.outputs)
            members[member] = members[member] || wanted[counter];
        group.sink.select(members);
        const bool outlasts = group.counting && group.counting->outlastsSelection(members);
        if (!wantsAny(members) && !outlasts)
            group.counting.reset();
        else if (!group.counting)
            group.counting = open(group.crew);
    }
}

void PerfPathCollector::sample(Timestamp now, SampleSink& out)
{
    for (Group& group : m_groups) {
        if (!group.counting)
            continue;
        group.sink.clear();
        group.counting->read(now, group.sink);
        for (const SampleSink::Entry& entry : group.sink.entries()) {
            for (const auto& [member, counter] : group.crew.outputs) {
                if (member == entry.counter)
                    out.add(counter, entry.sample, entry.isEstimate);
            }
        }
    }
}

std::string PerfPathCollector::location() const
{
    std::string text = "perf";
    for (const Group& group : m_groups) {
        for (const PlannedEvent& member : group.crew.members)
            text.append(" ").append(member.counter.id.text()).append(" ").append(member.place);
    }
    return text;
}

std::unique_ptr<Counting> PerfPathCollector::open(const PerfCrew& crew)
{
    std::vector<Counting::Member> members;
    members.reserve(crew.members.size());
    for (const PlannedEvent& member : crew.members)
        members.push_back({members.size(), member.shares});
    if (const std::shared_ptr<ProcessWatch>& watch = crew.members.front().watch)
        return std::make_unique<ProcessCounting>(std::move(members), watch);
    return std::make_unique<CpuCounting>(std::move(members));
}

} // namespace countertop::netburst
