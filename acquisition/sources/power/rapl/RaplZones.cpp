#include "acquisition/sources/power/rapl/RaplZones.h"

#include "acquisition/platform/linux/LinuxMachine.h"
#include "acquisition/text/KernelText.h"

#include <algorithm>

namespace countertop {
namespace {

constexpr std::string_view packagePrefix = "package-";

/// "package-0-die-1" becomes "0.1".
std::string packageNumber(std::string_view name)
{
    std::string number(name.substr(std::min(name.size(), packagePrefix.size())));
    if (const std::size_t die = number.find("-die-"); die != std::string::npos)
        number.replace(die, 5, ".");
    return number;
}

Counter describeTopZone(const std::string& name)
{
    Counter counter{.id = CounterId("rapl/" + idPart(name))};
    if (name.starts_with(packagePrefix)) {
        counter.name = Phrase::tr("Package %1").arg(packageNumber(name));
        counter.description = Phrase::tr("A whole processor: cores, caches and any integrated GPU, but not memory.");
        counter.role = Role::CpuPower;
    } else if (name.starts_with("psys")) {
        counter.name = name == "psys" ? Phrase::tr("Platform") : Phrase::tr("Platform (%1)").arg(name);
        counter.description = Phrase::tr("The platform, as far as its maker wired it to the processor's meter.");
        counter.role = Role::PlatformPower;
    } else {
        counter.name = Phrase::tr("Zone %1").arg(name);
        counter.description = Phrase::tr("A RAPL zone of unknown extent. It is part of no total.");
    }
    return counter;
}

Counter describeChildZone(const std::string& parent, const std::string& name, bool isAmd)
{
    const std::string package = packageNumber(parent);
    const CounterId parentId("rapl/" + idPart(parent));
    Counter counter{.id = CounterId(parentId.text() + "/" + idPart(name)), .containedIn = parentId};
    if (name == "core" && isAmd) {
        counter.name = Phrase::tr("Package %1, one core").arg(package);
        counter.description = Phrase::tr("A single core of the package; on AMD this zone is not all of them.");
    } else if (name == "core") {
        counter.name = Phrase::tr("Package %1 cores").arg(package);
        counter.description = Phrase::tr("All cores of the package.");
    } else if (name == "uncore") {
        counter.name = Phrase::tr("Package %1 graphics").arg(package);
        counter.description = Phrase::tr("The integrated GPU, which is part of the package.");
        counter.role = Role::IntegratedGpuPower;
    } else if (name == "dram") {
        counter.name = Phrase::tr("Package %1 memory").arg(package);
        counter.description = Phrase::tr("The memory attached to the package. It is not part of the package's figure.");
        counter.role = Role::DramPower;
        counter.containedIn.reset();
    } else {
        counter.name = Phrase::tr("Package %1 %2").arg(package).arg(name);
        counter.description = Phrase::tr("A RAPL zone of unknown extent. It is part of no total.");
    }
    return counter;
}

} // namespace

Counter describeRaplZone(const std::string& parent, const std::string& name, bool isAmd)
{
    Counter counter = parent.empty() ? describeTopZone(name) : describeChildZone(parent, name, isAmd);
    counter.group = Phrase::tr("RAPL energy");
    counter.kind = Kind::Amount;
    counter.unit = Unit::Joule;
    return counter;
}

bool hasAmdCpu(const SysRoot& root)
{
    const std::string vendor = cpuInfoField(root, "vendor_id");
    return vendor == "AuthenticAMD" || vendor == "HygonGenuine";
}

std::vector<RaplZone> findRaplZones(const SysRoot& root)
{
    const std::filesystem::path powercap = "sys/class/powercap";
    const std::vector<std::string> entries = root.list(powercap);
    if (entries.empty())
        return {};
    const bool isAmd = hasAmdCpu(root);

    // On AMD, some kernels list a socket once for each die, with the same counter.
    const auto zoneName = [&](const std::string& entry) {
        const std::string name = root.text(powercap / entry / "name");
        return isAmd ? name.substr(0, name.find("-die-")) : name;
    };

    std::vector<RaplZone> zones;
    // The MMIO interface repeats zones of the MSR one, so it comes second and only fills what is missing.
    for (const std::string_view interface : {"intel-rapl:", "intel-rapl-mmio:"}) {
        for (const std::string& entry : entries) {
            const std::string name = entry.starts_with(interface) ? zoneName(entry) : "";
            if (name.empty())
                continue;
            const std::size_t childColon = entry.find(':', interface.size());
            const std::string parent = childColon == std::string::npos ? "" : zoneName(entry.substr(0, childColon));
            Counter counter = describeRaplZone(parent, name, isAmd);
            if (std::ranges::none_of(zones, [&](const RaplZone& zone) { return zone.counter.id == counter.id; }))
                zones.push_back({std::move(counter), powercap / entry});
        }
    }
    std::ranges::sort(zones, {}, [](const RaplZone& zone) { return zone.counter.id; });
    return zones;
}

} // namespace countertop
