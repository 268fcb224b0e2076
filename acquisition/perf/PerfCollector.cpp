#include "acquisition/perf/PerfCollector.h"

#include "acquisition/linux/KernelText.h"
#include "acquisition/linux/LinuxMachine.h"

#include <algorithm>
#include <cerrno>

namespace countertop {

PerfCollector::PerfCollector(SysRoot root, Events events)
    : m_root(std::move(root))
    , m_events(events)
{
}

Discovery PerfCollector::discover()
{
    const bool isSoftware = m_events == Events::Software;
    Discovery found{{isSoftware ? "perf" : "pmu",
                     isSoftware ? Phrase::tr("Software events") : Phrase::tr("Hardware events"), Topic::CpuEvents},
                    {}};
    if (!m_root.isThisMachine()) {
        found.source.problem = {Phrase::tr("Perf events come from the running kernel, not from a folder."),
                                Phrase::tr("Leave out --sysroot to count this machine's events.")};
        return found;
    }

    m_cpus = onlineCpus(m_root);
    int firstError = 0;
    for (PerfEvent& event : isSoftware ? softwarePerfEvents() : hardwarePerfEvents()) {
        if (const int error = tryToOpen(event.code)) {
            firstError = firstError != 0 ? firstError : error;
            continue;
        }
        m_codes.push_back(event.code);
        found.counters.push_back(std::move(event.counter));
    }
    if (found.counters.empty())
        found.source.problem = explain(firstError);
    return found;
}

void PerfCollector::select(const Wanted& wanted)
{
    // Software events share a group, which takes one read. A group runs whole or not at all, so each hardware event
    // is alone in its own and can take turns with the others.
    std::vector<std::vector<std::size_t>> groups;
    for (std::size_t counter = 0; counter < wanted.size(); ++counter) {
        if (!wanted[counter])
            continue;
        if (groups.empty() || m_events == Events::Hardware)
            groups.emplace_back();
        groups.back().push_back(counter);
    }

    m_counting.clear();
    for (const std::vector<std::size_t>& counters : groups) {
        std::vector<PerfEventCode> codes(counters.size());
        std::ranges::transform(counters, codes.begin(), [this](std::size_t counter) { return m_codes[counter]; });
        m_counting.push_back({counters, PerfGroup(std::move(codes), m_cpus)});
    }
}

void PerfCollector::sample(Timestamp now, SampleSink& out)
{
    for (auto& [counters, group] : m_counting) {
        const std::optional<TimeRange> span = group.read(now);
        for (std::size_t event = 0; span && event < counters.size(); ++event)
            out.add(counters[event], {*span, group.counts()[event]}, group.isEstimate());
    }
}

std::string PerfCollector::whereabouts() const
{
    std::string cpus;
    for (const int cpu : m_cpus)
        cpus.append(std::to_string(cpu)).append(",");
    return cpus;
}

int PerfCollector::tryToOpen(PerfEventCode code) const
{
    if (m_cpus.empty())
        return ENODEV;
    // The cores of a hybrid CPU may each lack other events; software events are the same on all.
    for (const int cpu : std::span(m_cpus).first(m_events == Events::Software ? 1 : m_cpus.size())) {
        if (!openPerfEvent(code, cpu).isOpen())
            return errno;
    }
    return 0;
}

Problem PerfCollector::explain(int error) const
{
    const bool isRefused = error == EACCES || error == EPERM;
    const auto paranoia = parseCount(m_root.text("proc/sys/kernel/perf_event_paranoid"));
    if (isRefused && paranoia > 0U && ::geteuid() != 0) {
        return {Phrase::tr("Perf events are closed to this user: kernel.perf_event_paranoid is %1.")
                    .arg(std::to_string(paranoia.value_or(0))),
                Phrase::tr("Run \"sudo sysctl kernel.perf_event_paranoid=0\". It lasts until the next boot, and lets "
                           "every local user count the whole machine's events."),
                true};
    }
    if (isRefused) {
        return {Phrase::tr("A security policy forbids perf events here."),
                Phrase::tr("In a container, add the capability CAP_PERFMON and allow perf_event_open.")};
    }
    if (m_events == Events::Hardware && (error == ENOENT || error == EOPNOTSUPP)) {
        return {Phrase::tr("The kernel shows no hardware event counters."),
                Phrase::tr("In a virtual machine, turn on its virtual PMU. Software events work without one.")};
    }
    return {Phrase::tr("Perf events cannot be opened: %1.").arg(std::generic_category().message(error)),
            Phrase::tr("They need a kernel with CONFIG_PERF_EVENTS, and /proc mounted.")};
}

} // namespace countertop
