#include "acquisition/sources/power/hwmon/HwmonFinder.h"

#include "acquisition/core/UniqueNames.h"
#include "acquisition/sources/power/hwmon/ChipNames.h"
#include "acquisition/sources/power/hwmon/HwmonChip.h"
#include "acquisition/text/KernelText.h"

#include <set>

namespace countertop {
namespace {

/// The INA3221 has no power file, only the voltage and current of three rails.
void addRailsOfIna3221(Collectors& sensors, const SysRoot& root, const HwmonChip& chip)
{
    for (const std::string number : {"1", "2", "3"}) {
        const std::filesystem::path voltage = chip.folder / ("in" + number + "_input");
        const std::filesystem::path current = chip.folder / ("curr" + number + "_input");
        if (!root.exists(voltage) || !root.exists(current))
            continue;
        const std::string label = root.text(chip.folder / ("in" + number + "_label"));
        const Counter counter{.id = CounterId(chip.idPrefix + "/power" + number),
                              .name = label.empty() ? Phrase::tr("%1 power %2").arg(chip.name).arg(number)
                                                    : Phrase::tr("%1 rail").arg(label),
                              .description =
                                  Phrase::tr("Voltage times current of channel %1 of %2.").arg(number).arg(chip.name),
                              .group = Phrase::tr("Power sensors"),
                              .unit = Unit::Watt,
                              .role = roleOfRail(label)};
        const auto read = [millivolts = numberIn(root, voltage, {}), milliamps = numberIn(root, current, {})] {
            const std::optional<double> first = millivolts();
            const std::optional<double> second = milliamps();
            return first && second ? std::optional(*first * *second / 1e6) : std::nullopt;
        };
        sensors.push_back(levelSensor(counter, chip.folder, read, hwmonPeriod(root, chip.folder)));
    }
}

void addChip(Collectors& sensors, const SysRoot& root, HwmonChip chip, const std::string& driver)
{
    const std::string railLabel = driver.starts_with("ina") ? root.text(chip.folder / "label") : "";
    if (!railLabel.empty())
        chip.name = railLabel;
    if (driver == "ina3221")
        addRailsOfIna3221(sensors, root, chip);

    chip.refine = [&](const HwmonChannel& channel, Counter& counter) {
        if (channel.type == "power" && channel.number == 1)
            counter.role = driver == "power_meter" ? Role::InputPower : roleOfRail(railLabel);
        // Its further channels are shunt voltages in other units, and a sum of currents.
        return driver != "ina3221" || channel.number <= 3;
    };
    addHwmonSensors(sensors, root, chip);
}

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
        const bool isOld = !root.exists(folder / "name") && root.exists(device / "name");
        chips.push_back({device, isOld ? device : folder});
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

    for (const auto& [device, folder] : findChips(root())) {
        const std::string name = root().text(folder / "name");
        const std::string driver = name.empty() ? "chip" : name;
        const std::string serial = driver == "drivetemp" ? root().text(device / "wwid") : "";
        const std::string address = serial.empty() ? stableAddress(device) : shortHash(serial);
        if (address.empty() && zoneTypes.contains(idPart(driver)))
            continue;

        std::string id = "hwmon/";
        if (!address.starts_with(driver))
            id.append(driver).append(address.empty() ? "" : "/");
        addChip(found.parts, root(), {folder, ids.numbered(id.append(address)), names.numbered(driver)}, driver);
    }

    if (found.parts.empty()) {
        found.source.problem = {
            Phrase::tr("This machine shows no sensor chips."),
            Phrase::tr(
                "Virtual machines have none. On a PC, \"sudo sensors-detect\" from lm-sensors finds their drivers.")};
    }
    return found;
}

} // namespace countertop
