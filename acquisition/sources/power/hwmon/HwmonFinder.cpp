#include "acquisition/sources/power/hwmon/HwmonFinder.h"

#include "acquisition/core/UniqueNames.h"
#include "acquisition/sources/power/hwmon/ChipNames.h"
#include "acquisition/sources/power/hwmon/ChipSensors.h"
#include "acquisition/text/KernelText.h"

#include <set>

namespace countertop {
namespace {

std::set<std::string> thermalZoneTypes(const SysRoot& root)
{
    std::set<std::string> types;
    for (const std::string& zone : root.list("sys/class/thermal"))
        types.insert(zone.starts_with("thermal_zone") ? idPart(root.text("sys/class/thermal/" + zone + "/type")) : "");
    types.erase("");
    return types;
}

struct ChipPlace {
    std::filesystem::path device;
    std::filesystem::path folder;
    std::string driver;
};

/// The chips that no other source lists. Where only their order tells two apart, that of their devices is steadier
/// than that of their numbers.
std::vector<ChipPlace> findChips(const SysRoot& root)
{
    std::vector<ChipPlace> chips;
    for (const std::string& entry : root.list("sys/class/hwmon")) {
        const std::filesystem::path folder = root.resolve("sys/class/hwmon/" + entry);
        const std::filesystem::path linked = root.resolve(folder / "device");
        const std::filesystem::path device = linked.empty() ? folder.parent_path() : linked;
        const auto liesUnder = [&](const char* name) { return folder.native().find(name) != std::string::npos; };
        if (folder.empty() || root.exists(device / "drm") || liesUnder("/power_supply/") || liesUnder("/thermal_zone"))
            continue;
        // Old drivers keep their files with the device.
        const bool isOld = (!root.exists(folder / "name") && root.exists(device / "name")) ||
                           (!root.exists(folder / "power1_average") && root.exists(device / "power1_average"));
        const std::string name = root.text((root.exists(folder / "name") ? folder : device) / "name");
        chips.push_back({device, isOld ? device : folder, name.empty() ? "chip" : name});
    }
    std::ranges::stable_sort(chips, {}, &ChipPlace::device);
    return chips;
}

} // namespace

Discovery HwmonFinder::discover()
{
    Discovery found{{"hwmon", Phrase::tr("Sensor chips")}};
    const std::set<std::string> zoneTypes = thermalZoneTypes(root());
    UniqueNames ids("-");
    UniqueNames names(" #");

    std::vector<FoundChip> chips;
    std::vector<Rail> rails;
    for (const auto& [device, folder, driver] : findChips(root())) {
        const std::string serial = driver == "drivetemp" ? root().text(device / "wwid") : "";
        const std::string address = serial.empty() ? stableAddress(device) : shortHash(serial);
        if (address.empty() && zoneTypes.contains(idPart(driver)))
            continue;

        std::string id = "hwmon/";
        if (!address.starts_with(driver))
            id.append(driver).append(address.empty() ? "" : "/");
        chips.push_back(FoundChip::of(
            root(), {folder, ids.numbered(id.append(address)), names.numbered(deviceNameOf(driver))}, driver));
        for (const auto& [channel, rail] : chips.back().rails)
            rails.push_back(rail);
    }

    const BoardMeters board(rails);
    if (std::unique_ptr<Collector> sum = board.inputSensor())
        found.parts.push_back(std::move(sum));
    for (const FoundChip& chip : chips)
        chip.addSensors(found.parts, root(), board);
    if (found.parts.empty()) {
        found.source.problem = {
            Phrase::tr("This machine shows no sensor chips."),
            Phrase::tr(
                "Virtual machines have none. On a PC, \"sudo sensors-detect\" from lm-sensors finds their drivers.")};
    }
    return found;
}

} // namespace countertop
