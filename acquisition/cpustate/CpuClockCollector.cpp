#include "acquisition/cpustate/CpuClockCollector.h"

#include "acquisition/cpustate/CpuFolders.h"

#include <cmath>

namespace countertop {
namespace {

constexpr std::size_t meanClockCounter = 0;
constexpr Scale kilohertz{1e-3, 1};

} // namespace

CpuClockCollector::CpuClockCollector(SysRoot root)
    : m_root(std::move(root))
{
}

Discovery CpuClockCollector::discover()
{
    Discovery found{{"cpufreq", Phrase::tr("CPU clocks")}};
    found.counters.push_back({CounterId("cpu/clock"), Phrase::tr("Mean CPU clock"),
                              Phrase::tr("The mean clock of the online CPUs, busy or idle."), found.source.name,
                              Kind::Level, Unit::Hertz});

    const std::filesystem::path cpufreq = std::filesystem::path(cpuSysFolder) / "cpufreq";
    for (const std::string& name : m_root.list(cpufreq)) {
        // A policy is numbered after its first CPU, and lists none while all of them are offline.
        const std::optional<int> first = numberAfter(name, "policy");
        const std::string affected = m_root.text(cpufreq / name / "affected_cpus");
        const std::size_t cpuCount =
            m_root.exists(cpufreq / name / "affected_cpus") ? parseCpuList(affected).size() : 1;
        if (!first || cpuCount == 0 || !m_root.exists(cpufreq / name / "scaling_cur_freq"))
            continue;
        m_policies.push_back(
            {numberIn(m_root, cpufreq / name / "scaling_cur_freq", kilohertz), static_cast<double>(cpuCount)});
        m_cpus += cpuCount > 1 ? affected + ';' : "";
        found.counters.push_back(
            {CounterId("cpu/" + std::to_string(*first) + "/clock"), Phrase::tr("CPU %1").arg(std::to_string(*first)),
             Phrase::tr("The clock of these CPUs: %1. On x86 it is measured over the last tick; elsewhere it is "
                        "usually what the kernel asked for.")
                 .arg(affected),
             found.source.name, Kind::Level, Unit::Hertz, Role::CoreClock});
    }

    if (m_policies.empty()) {
        found.counters.clear();
        found.source.problem = {
            Phrase::tr("The kernel does not manage this machine's CPU clocks."),
            Phrase::tr("Virtual machines leave that to their host. Elsewhere, check that a cpufreq driver is loaded.")};
    }
    return found;
}

void CpuClockCollector::sample(Timestamp now, SampleSink& out)
{
    double hertzOfAll = 0;
    double cpusRead = 0;
    for (std::size_t policy = 0; policy < m_policies.size(); ++policy) {
        if (!out.wants(policy + 1) && !out.wants(meanClockCounter))
            continue;
        const std::optional<double> hertz = m_policies[policy].read();
        out.level(policy + 1, now, hertz);
        // Offline CPUs refuse the read, and have no clock to count.
        hertzOfAll += hertz.value_or(0) * m_policies[policy].cpuCount;
        cpusRead += hertz ? m_policies[policy].cpuCount : 0;
    }
    out.level(meanClockCounter, now, cpusRead > 0 ? std::optional(std::round(hertzOfAll / cpusRead)) : std::nullopt);
}

} // namespace countertop
