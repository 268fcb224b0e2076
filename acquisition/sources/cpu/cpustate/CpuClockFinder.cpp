#include "acquisition/sources/cpu/cpustate/CpuClockFinder.h"

#include "acquisition/platform/linux/FileSensors.h"
#include "acquisition/sources/cpu/cpustate/CpuFolders.h"

#include <cmath>

namespace countertop {
namespace {

constexpr Scale kilohertz{1e-3, 1};

/// Some drivers ask firmware, and may hang. Beyond so many policies, neighbours share a thread all the same.
constexpr std::size_t mostClockThreads = 32;

struct ClockPolicy {
    Counter counter;
    std::filesystem::path file;
    std::size_t cpuCount = 1;
};

class PolicyClocks final : public Collector {
public:
    PolicyClocks(const SysRoot& root, std::span<const ClockPolicy> policies)
    {
        for (const ClockPolicy& policy : policies) {
            m_counters.push_back(policy.counter);
            m_readers.push_back(numberIn(root, policy.file, kilohertz));
            m_where += policy.file.native() + ' ';
        }
    }

    Discovery discover() override { return {{}, m_counters}; }

    void sample(Timestamp now, SampleSink& out) override
    {
        for (std::size_t policy = 0; policy < m_readers.size(); ++policy) {
            if (out.wants(policy))
                out.level(policy, now, m_readers[policy]());
        }
    }

    bool canBlock() const override { return true; }
    Duration shortestPeriod() const override { return sensorPeriod; }
    std::string location() const override { return m_where; }

private:
    std::vector<Counter> m_counters;
    std::vector<LevelReader> m_readers;
    std::string m_where;
};

std::vector<ClockPolicy> findClockPolicies(const SysRoot& root, const Phrase& group)
{
    std::vector<ClockPolicy> policies;
    const std::filesystem::path cpufreq = std::filesystem::path(cpuSysFolder) / "cpufreq";
    for (const std::string& name : root.list(cpufreq)) {
        // A policy is numbered after its first CPU, and lists none while all of them are offline.
        const std::optional<int> first = numberAfter(name, "policy");
        const std::string affected = root.text(cpufreq / name / "affected_cpus");
        const std::size_t cpuCount = root.exists(cpufreq / name / "affected_cpus") ? parseCpuList(affected).size() : 1;
        const std::filesystem::path file = cpufreq / name / "scaling_cur_freq";
        if (!first || cpuCount == 0 || !root.exists(file))
            continue;
        const Counter counter{
            CounterId("cpu/" + std::to_string(*first) + "/clock"),
            Phrase::tr("CPU %1").arg(std::to_string(*first)),
            Phrase::tr("The clock of these CPUs: %1. On x86 it is measured over the last tick; elsewhere it is "
                       "usually what the kernel asked for.")
                .arg(affected),
            group,
            Kind::Level,
            Unit::Hertz,
            Role::CoreClock};
        policies.push_back({counter, file, cpuCount});
    }
    return policies;
}

std::unique_ptr<Collector> meanClockSensor(const SysRoot& root, std::span<const ClockPolicy> policies)
{
    std::vector<std::pair<LevelReader, double>> weighted;
    std::string where;
    for (const ClockPolicy& policy : policies) {
        weighted.emplace_back(numberIn(root, policy.file, kilohertz), static_cast<double>(policy.cpuCount));
        where += policy.counter.id.text() + '*' + std::to_string(policy.cpuCount) + ' ';
    }
    const auto readMean = [weighted] {
        double hertzOfAll = 0;
        double cpusRead = 0;
        for (const auto& [read, cpuCount] : weighted) {
            // Offline CPUs refuse the read, and have no clock to count.
            const std::optional<double> hertz = read();
            hertzOfAll += hertz.value_or(0) * cpuCount;
            cpusRead += hertz ? cpuCount : 0;
        }
        return cpusRead > 0 ? std::optional(std::round(hertzOfAll / cpusRead)) : std::nullopt;
    };
    return levelSensor({CounterId("cpu/clock"), Phrase::tr("Mean CPU clock"),
                        Phrase::tr("The mean clock of the online CPUs, busy or idle."), policies.front().counter.group,
                        Kind::Level, Unit::Hertz},
                       where, readMean);
}

} // namespace

Discovery CpuClockFinder::discover()
{
    Discovery found{{"cpufreq", Phrase::tr("CPU clocks")}};
    const std::vector<ClockPolicy> policies = findClockPolicies(root(), found.source.name);
    if (policies.empty()) {
        found.source.problem = {
            Phrase::tr("The kernel does not manage this machine's CPU clocks."),
            Phrase::tr("Virtual machines leave that to their host. Elsewhere, check that a cpufreq driver is loaded.")};
        return found;
    }

    found.parts.push_back(meanClockSensor(root(), policies));
    const std::size_t perThread = (policies.size() + mostClockThreads - 1) / mostClockThreads;
    for (std::size_t first = 0; first < policies.size(); first += perThread) {
        found.parts.push_back(std::make_unique<PolicyClocks>(
            root(), std::span(policies).subspan(first, std::min(perThread, policies.size() - first))));
    }
    return found;
}

} // namespace countertop
