#include "acquisition/sources/system/processes/ProcessSetCollector.h"

#include "acquisition/text/KernelText.h"

#include <algorithm>
#include <set>
#include <utility>

namespace countertop {
namespace {

/// The kernel keeps no more of a name.
constexpr std::size_t longestKernelName = 15;

bool isInSet(const LivingProcess& process, const ProcessSet& set)
{
    if (const std::optional<std::uint64_t> number = parseCount(set.name))
        return *number == static_cast<std::uint64_t>(process.id);
    return process.name == set.name || process.name == set.name.substr(0, longestKernelName);
}

double percentOfSpan(Duration time, TimeRange span)
{
    return asPercent(toSeconds(time) / toSeconds(span.length()));
}

} // namespace

ProcessSetCollector::ProcessSetCollector(ProcessSourceMaker makeSource, std::vector<std::string> wishes)
    : m_makeSource(std::move(makeSource))
    , m_wishes(std::move(wishes))
{
}

Discovery ProcessSetCollector::discover()
{
    Discovery found;
    std::unique_ptr<ProcessSource> source;
    for (const std::string& wish : m_wishes) {
        const std::optional<ProcessSet> set = ProcessSet::of(wish);
        if (!set || std::ranges::count(m_followed, *set, &Followed::set) > 0)
            continue;
        if (!source) {
            source = m_makeSource();
            m_gpus = source->gpus();
        }
        if (set->type == ProcessSet::Type::Cgroup && !source->hasCgroups()) {
            found.refusals.push_back(
                {wish,
                 {Phrase::tr("This machine shows no cgroups of version 2."), Phrase::tr("Name a process instead.")}});
            continue;
        }
        found.source = {"processes", Phrase::tr("Processes")};
        m_followed.push_back({*set, found.counters.size()});
        offer(*set, found.counters);
    }
    return found;
}

void ProcessSetCollector::offer(const ProcessSet& set, std::vector<Counter>& counters) const
{
    const bool isCgroup = set.type == ProcessSet::Type::Cgroup;
    counters.push_back(set.counter("cpu", Phrase::tr("%1 CPU"),
                                   Phrase::tr("The CPU time that it uses; 100 % is one core."), Unit::Percent,
                                   Role::ProcessLoad));
    if (!isCgroup)
        counters.back().caveat = Phrase::tr(
            "It leaves out children, and what a process uses between its last reading and its end. A cgroup has both.");
    counters.push_back(set.counter(
        "memory", Phrase::tr("%1 memory"),
        isCgroup ? Phrase::tr("The memory that is charged to it, cached files included.")
                 : Phrase::tr("What its processes have in RAM. What several of them share counts for each."),
        Unit::Byte));
    const Phrase description = Phrase::tr("The share of the time that it keeps its busiest engine of a GPU busy.");
    if (!m_gpus.empty())
        counters.push_back(set.counter("gpu", Phrase::tr("%1 GPU"), description, Unit::Percent));
    for (std::size_t gpu = 0; m_gpus.size() > 1 && gpu < m_gpus.size(); ++gpu)
        counters.push_back(set.counter(std::string(figureOfOneGpu) + m_gpus[gpu],
                                       Phrase::tr("%1 GPU %2").arg(m_gpus[gpu]), description, Unit::Percent));
}

void ProcessSetCollector::select(const Wanted& wanted)
{
    if (wantsAny(wanted)) {
        m_source = m_source ? std::move(m_source) : m_makeSource();
        return;
    }
    m_source.reset();
    for (Followed& followed : m_followed)
        followed.cpuTime.forget();
}

void ProcessSetCollector::sample(Timestamp now, SampleSink& out)
{
    const std::optional<ProcessSlice> slice = m_source->read(now);
    const std::vector<LivingProcess> living = m_source->living();
    for (Followed& followed : m_followed) {
        if (followed.set.type == ProcessSet::Type::Cgroup)
            sampleCgroup(followed, now, slice, out);
        else if (slice)
            sampleProcesses(followed, *slice, living, out);
    }
}

void ProcessSetCollector::sampleProcesses(const Followed& followed, const ProcessSlice& slice,
                                          std::span<const LivingProcess> living, SampleSink& out) const
{
    std::set<ProcessId> members;
    std::optional<double> memory;
    bool isGpuUseInSight = true;
    for (const LivingProcess& process : living) {
        if (!isInSet(process, followed.set))
            continue;
        members.insert(process.id);
        if (const std::optional<double> bytes = m_source->memoryOf(process.id))
            memory = memory.value_or(0) + *bytes;
        isGpuUseInSight = isGpuUseInSight && m_source->isGpuUseInSight(process.id);
    }
    if (members.empty())
        return;

    Duration time{};
    for (const ProcessUse& use : slice.uses)
        time += use.gpu.empty() && members.contains(use.id) ? use.own : Duration();
    out.add(followed.firstCounter + Cpu, {slice.span, percentOfSpan(time, slice.span)});
    if (memory)
        out.add(followed.firstCounter + Memory, {slice.span, *memory});
    addGpuLoads(followed, slice, [&](ProcessId process) { return members.contains(process); }, isGpuUseInSight, out);
}

void ProcessSetCollector::sampleCgroup(Followed& followed, Timestamp now, const std::optional<ProcessSlice>& slice,
                                       SampleSink& out)
{
    const CgroupReading cgroup = m_source->readCgroup(followed.set.name).value_or(CgroupReading());
    if (std::exchange(followed.cgroupIdentity, cgroup.identity) != cgroup.identity)
        followed.cpuTime.forget();
    if (const std::optional<Increase> used = followed.cpuTime.advance(now, cgroup.cpuMicroseconds)) {
        out.add(followed.firstCounter + Cpu,
                {used->span, asPercent(static_cast<double>(used->steps) / 1e6 / toSeconds(used->span.length()))});
    }
    out.level(followed.firstCounter + Memory, now, cgroup.memoryBytes);
    if (!slice || cgroup.path.empty())
        return;
    const auto belongs = [&](ProcessId process) {
        return (m_source->cgroupOf(process) + '/').starts_with(cgroup.path + '/');
    };
    addGpuLoads(followed, *slice, belongs, cgroup.isGpuUseInSight, out);
}

void ProcessSetCollector::addGpuLoads(const Followed& followed, const ProcessSlice& slice,
                                      const std::function<bool(ProcessId)>& belongs, bool isInSight,
                                      SampleSink& out) const
{
    std::vector<double> loads;
    for (const std::string& gpu : m_gpus) {
        Duration time{};
        for (const ProcessUse& use : slice.uses)
            time += use.gpu == gpu && belongs(use.id) ? use.own : Duration();
        loads.push_back(percentOfSpan(std::min(time, slice.span.length()), slice.span));
    }
    if (loads.empty() || (!isInSight && std::ranges::max(loads) == 0))
        return;
    out.add(followed.firstCounter + Gpu, {slice.span, std::ranges::max(loads)});
    for (std::size_t gpu = 0; loads.size() > 1 && gpu < loads.size(); ++gpu)
        out.add(followed.firstCounter + Gpu + 1 + gpu, {slice.span, loads[gpu]});
}

} // namespace countertop
