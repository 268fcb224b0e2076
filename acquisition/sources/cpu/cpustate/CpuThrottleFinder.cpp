#include "acquisition/sources/cpu/cpustate/CpuThrottleFinder.h"

#include "acquisition/platform/linux/SummedTotals.h"
#include "acquisition/sources/cpu/cpustate/CpuFolders.h"

#include <map>

namespace countertop {

Discovery CpuThrottleFinder::discover()
{
    // A package's figures repeat on each of its CPUs, and a core's on each of its threads.
    std::map<std::string, std::filesystem::path> cpuOfPackage;
    std::map<std::string, std::filesystem::path> cpuOfCore;
    for (const std::filesystem::path& cpu : onlineCpuFolders(root())) {
        if (!root().exists(cpu / "thermal_throttle"))
            continue;
        const std::string package = root().text(cpu / "topology/physical_package_id");
        cpuOfPackage.try_emplace(package.empty() ? "0" : package, cpu);
        cpuOfCore.try_emplace(package + '/' + root().text(cpu / "topology/core_id"), cpu);
    }
    // Only Intel processors count this, so other machines are not told that it is missing.
    if (cpuOfPackage.empty())
        return {};

    Discovery found{{"cpu-throttle", Phrase::tr("Throttling")}};
    const auto add = [&](Counter counter, const std::vector<std::filesystem::path>& cpus, const std::string& level,
                         SummedTotals::Meaning meaning) {
        SummedTotals::Recipe recipe{{}, meaning, 1ms, 500ms};
        for (const std::filesystem::path& cpu : cpus) {
            const std::filesystem::path count = cpu / "thermal_throttle" / (level + "_throttle_count");
            const bool isCount = meaning == SummedTotals::Meaning::Count;
            recipe.files.push_back(isCount ? count : count.parent_path() / (level + "_throttle_total_time_ms"));
            if (!isCount)
                recipe.spellCounts.push_back(count);
        }
        counter.group = found.source.name;
        if (root().exists(recipe.files.front()))
            found.parts.push_back(std::make_unique<SummedTotals>(std::move(counter), root(), std::move(recipe)));
    };

    using enum SummedTotals::Meaning;
    const Phrase share = Phrase::tr("The share of time throttled for heat. A spell shows once it has ended.");
    const Phrase spells = Phrase::tr("How often throttling for heat began.");
    for (const auto& [package, cpu] : cpuOfPackage) {
        const std::string id = "throttle/package-" + package;
        add({.id = CounterId(id),
             .name = Phrase::tr("Heat: package %1").arg(package),
             .description = share,
             .role = Role::Throttle},
            {cpu}, "package", ShareOfTime);
        add({CounterId(id + "/events"), Phrase::tr("Package %1 throttle events").arg(package), spells}, {cpu},
            "package", Count);
    }
    std::vector<std::filesystem::path> cores(cpuOfCore.size());
    std::ranges::transform(cpuOfCore, cores.begin(), [](const auto& entry) { return entry.second; });
    add({.id = CounterId("throttle/cores"),
         .name = Phrase::tr("Heat: cores"),
         .description = share,
         .role = Role::State},
        cores, "core", ShareOfTime);
    add({CounterId("throttle/cores/events"), Phrase::tr("Core throttle events"), spells}, cores, "core", Count);
    return found;
}

} // namespace countertop
