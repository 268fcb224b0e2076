#include "acquisition/sources/cpu/cpustate/CpuIdleFinder.h"

#include "acquisition/platform/linux/SummedTotals.h"
#include "acquisition/sources/cpu/cpustate/CpuFolders.h"

namespace countertop {

Discovery CpuIdleFinder::discover()
{
    Discovery found{{"cpuidle", Phrase::tr("CPU idle states")}};

    // By name, in the order of their depth: the cores of a hybrid CPU may have different ones.
    std::vector<std::pair<std::string, std::vector<std::filesystem::path>>> timesOfState;
    for (const std::filesystem::path& cpu : onlineCpuFolders(root())) {
        for (const std::string& state : root().list(cpu / "cpuidle")) {
            const std::string name = root().text(cpu / "cpuidle" / state / "name");
            if (!state.starts_with("state") || name.empty())
                continue;
            auto known = std::ranges::find_if(timesOfState, [&](const auto& entry) { return entry.first == name; });
            if (known == timesOfState.end())
                known = timesOfState.insert(known, {name, {}});
            known->second.push_back(cpu / "cpuidle" / state / "time");
        }
    }

    for (auto& [name, files] : timesOfState) {
        const Counter counter{
            CounterId("cpu/idle/" + idPart(name)), Phrase::tr("Time in %1").arg(name),
            Phrase::tr("The share of time that the CPUs with this idle state were asked to spend in it. It is "
                       "booked when a CPU wakes, so it comes up to five seconds late."),
            found.source.name};
        found.parts.push_back(std::make_unique<SummedTotals>(
            counter, root(), SummedTotals::Recipe{std::move(files), SummedTotals::Meaning::ShareOfTime, 1us}));
    }
    if (found.parts.empty()) {
        found.source.problem = {
            Phrase::tr("The kernel does not manage this machine's idle states."),
            Phrase::tr("Virtual machines leave that to their host. Elsewhere, check that a cpuidle driver is loaded.")};
    }
    return found;
}

} // namespace countertop
