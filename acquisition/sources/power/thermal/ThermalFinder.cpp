#include "acquisition/sources/power/thermal/ThermalFinder.h"

#include "acquisition/core/UniqueNames.h"
#include "acquisition/platform/linux/FileSensors.h"
#include "acquisition/text/KernelText.h"

#include <map>

namespace countertop {
namespace {

/// Boards have no other sensor of their CPU and GPU. A PC's zones repeat what its sensor chips tell.
Counter zoneCounter(const std::string& id, const std::string& name)
{
    Counter zone{.id = CounterId("thermal/" + id),
                 .name = Phrase::tr("Zone %1").arg(name),
                 .description = Phrase::tr("The temperature of the thermal zone %1.").arg(name),
                 .group = Phrase::tr("Temperatures"),
                 .unit = Unit::Celsius,
                 .device = Phrase::tr("Thermal zones")};
    if (id == "cpu-thermal" || id == "cpu-therm" || id == "soc-thermal") {
        zone.name = Phrase::tr("%1 temperature").arg(id == "soc-thermal" ? "SoC" : "CPU");
        zone.role = Role::CpuTemperature;
    } else if (id == "gpu-thermal" || id == "gpu-therm") {
        zone.name = Phrase::tr("%1 temperature").arg("GPU");
        zone.role = Role::GpuTemperature;
    }
    return zone;
}

void addZone(Collectors& sensors, const SysRoot& root, const std::filesystem::path& folder, const std::string& id,
             const std::string& name)
{
    const Counter zone = zoneCounter(id, name);
    sensors.push_back(levelSensor(zone, folder, numberIn(root, folder / "temp", milliDegrees), temperaturePeriod));

    std::map<std::string, Counter> tripsToFind{
        {"passive", limitFor(zone, "passive", Phrase::tr("Zone %1, throttles").arg(name),
                             Phrase::tr("Above this, the kernel slows hardware down."))},
        {"critical", limitFor(zone, "critical", Phrase::tr("Zone %1, critical").arg(name),
                              Phrase::tr("Above this, the kernel shuts the machine down."))}};
    for (int number = 0;; ++number) {
        const std::string trip = folder / ("trip_point_" + std::to_string(number));
        const std::string type = root.text(trip + "_type");
        if (type.empty())
            return;
        if (auto limit = tripsToFind.extract(type))
            sensors.push_back(levelSensor(limit.mapped(), trip, numberIn(root, trip + "_temp", milliDegreesLimit)));
    }
}

} // namespace

Discovery ThermalFinder::discover()
{
    Discovery found{{"thermal", Phrase::tr("Thermal zones")}};
    UniqueNames ids("-");
    UniqueNames names(" #");
    for (const std::string& entry : root().list("sys/class/thermal")) {
        const std::filesystem::path folder = "sys/class/thermal/" + entry;
        const std::string type = root().text(folder / "type");
        // Types repeat. Firmware lists its zones in a fixed order, whatever numbers they get.
        const std::string id = ids.numbered(idPart(type));
        const std::string name = names.numbered(type);

        if (entry.starts_with("thermal_zone") && !type.empty() && root().exists(folder / "temp")) {
            addZone(found.parts, root(), folder, id, name);
        } else if (type.find("cpufreq") != std::string::npos || type.find("devfreq") != std::string::npos) {
            const Counter counter{CounterId("throttle/" + id),
                                  Phrase::tr("Heat: %1").arg(name),
                                  Phrase::tr("Whether the kernel is holding this clock down to cool the chip."),
                                  Phrase::tr("Throttling"),
                                  Kind::Level,
                                  Unit::Percent,
                                  Role::Throttle};
            found.parts.push_back(
                levelSensor(counter, folder, stateIn(root(), folder / "cur_state"), temperaturePeriod));
        }
    }
    if (found.parts.empty()) {
        found.source.problem = {
            Phrase::tr("This machine shows no thermal zones."),
            Phrase::tr("Virtual machines have none, and many desktops report heat through sensor chips alone.")};
    }
    return found;
}

} // namespace countertop
