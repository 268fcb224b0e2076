#include "acquisition/platform/linux/LinuxConditions.h"

#include <set>

namespace countertop {
namespace {

constexpr auto cpuPoliciesFolder = "sys/devices/system/cpu/cpufreq";

/// Where the processor picks its own clock, the governor's name hardly ever changes and its preference does.
std::string governorOfPolicy(const SysRoot& root, const std::string& policy)
{
    const std::filesystem::path folder = std::filesystem::path(cpuPoliciesFolder) / policy;
    const std::string governor = root.text(folder / "scaling_governor");
    const std::string preference = root.text(folder / "energy_performance_preference");
    const bool addsNothing = governor.empty() || preference.empty() || preference == governor;
    return addsNothing ? governor : governor + " (" + preference + ')';
}

std::optional<bool> readMainsState(const SysRoot& root)
{
    std::vector<std::filesystem::path> batteries;
    bool hasCharger = false;
    for (const std::string& name : root.list("sys/class/power_supply")) {
        const std::filesystem::path folder = "sys/class/power_supply/" + name;
        if (root.text(folder / "scope") == "Device")
            continue;
        if (root.text(folder / "type") == "Battery") {
            batteries.push_back(folder);
        } else if (const std::string online = root.text(folder / "online"); !online.empty()) {
            if (online != "0")
                return true;
            hasCharger = true;
        }
    }
    // A desktop has USB ports that are chargers and offline, too.
    if (hasCharger)
        return batteries.empty() ? std::nullopt : std::optional(false);
    for (const std::filesystem::path& battery : batteries) {
        if (const std::string status = root.text(battery / "status"); status == "Discharging" || status == "Charging")
            return status == "Charging";
    }
    return std::nullopt;
}

} // namespace

Conditions readLinuxConditions(const SysRoot& root)
{
    std::set<std::string> governors;
    for (const std::string& policy : root.list(cpuPoliciesFolder))
        governors.insert(governorOfPolicy(root, policy));
    governors.erase("");

    Conditions conditions{.isOnMains = readMainsState(root)};
    for (const std::string& governor : governors)
        conditions.governor += (conditions.governor.empty() ? "" : " + ") + governor;
    return conditions;
}

std::string conditionsFingerprint(const SysRoot& root)
{
    return governorOfPolicy(root, "policy0") + (readMainsState(root) == false ? " on battery" : "");
}

} // namespace countertop
