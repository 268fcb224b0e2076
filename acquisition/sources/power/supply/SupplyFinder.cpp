#include "acquisition/sources/power/supply/SupplyFinder.h"

#include "acquisition/sources/power/supply/Battery.h"

#include <cmath>

namespace countertop {
namespace {

// ACPI caches its answer for a second, and asking is slow.
constexpr Duration supplyPeriod = 1s;

Phrase supplyGroup()
{
    return Phrase::tr("Batteries");
}

void addBattery(Collectors& sensors, const SysRoot& root, const std::filesystem::path& folder)
{
    const std::string name = folder.filename();
    const auto add = [&](const char* id, Unit unit, const Phrase& title, Phrase description, LevelReader read) {
        const Counter counter{CounterId("battery/" + name + '/' + id),
                              title.arg(name),
                              std::move(description),
                              supplyGroup(),
                              Kind::Level,
                              unit};
        sensors.push_back(levelSensor(counter, folder, std::move(read), supplyPeriod));
    };
    const auto addFile = [&](const char* file, Scale scale, const char* id, Unit unit, const Phrase& title,
                             Phrase description) {
        if (root.exists(folder / file))
            add(id, unit, title, std::move(description), numberIn(root, folder / file, scale));
    };
    const auto flowing = [&](Battery::Direction direction) {
        return [battery = Battery(root, folder), direction] { return battery.wattsWhile(direction); };
    };

    if (Battery::tellsWatts(root, folder) && root.exists(folder / "status")) {
        add("discharge", Unit::Watt, Phrase::tr("%1 discharge"),
            Phrase::tr("What flows out of the battery. Its firmware smooths this over seconds."),
            flowing(Battery::Direction::Discharging));
        add("charge", Unit::Watt, Phrase::tr("%1 charging"),
            Phrase::tr("What flows into the battery. It is no part of the machine's draw."),
            flowing(Battery::Direction::Charging));
    } else if (Battery::tellsWatts(root, folder)) {
        add("power", Unit::Watt, Phrase::tr("%1 power"),
            Phrase::tr("What flows through the battery; it does not say which way."),
            [battery = Battery(root, folder)] { return battery.watts(); });
    }
    if (const std::filesystem::path current = Battery::currentFile(root, folder); root.exists(current)) {
        add("current", Unit::Ampere, Phrase::tr("%1 current"),
            Phrase::tr("The current through the battery, in either direction."),
            [read = numberIn(root, current, {1e6})] {
                const std::optional<double> amps = read();
                return amps ? std::optional(std::abs(*amps)) : std::nullopt;
            });
    }

    constexpr Scale microwattHours{1e6 / 3600, 0};
    addFile("capacity", wholePercent, "level", Unit::Percent, Phrase::tr("%1 level"),
            Phrase::tr("How full the battery is."));
    addFile("energy_now", microwattHours, "energy", Unit::Joule, Phrase::tr("%1 stored"),
            Phrase::tr("The energy in the battery. It moves in coarse steps."));
    addFile("energy_full", microwattHours, "energy-full", Unit::Joule, Phrase::tr("%1 when full"),
            Phrase::tr("The energy that the battery holds when it is full."));
    addFile("voltage_now", {1e6, 0}, "voltage", Unit::Volt, Phrase::tr("%1 voltage"),
            Phrase::tr("The battery's voltage."));
    addFile("temp", {10, milliDegrees.lowest, milliDegrees.highest}, "temperature", Unit::Celsius,
            Phrase::tr("%1 temperature"), Phrase::tr("The battery's temperature."));
}

void addDraw(Collectors& sensors, const SysRoot& root, const std::vector<std::filesystem::path>& batteryFolders,
             const std::vector<std::filesystem::path>& chargerFiles)
{
    std::vector<Battery> batteries;
    std::string where;
    for (const std::filesystem::path& folder : batteryFolders) {
        // With one battery unmeasured, the sum of the others would be too low.
        if (!Battery::tellsWatts(root, folder) || !root.exists(folder / "status"))
            return;
        batteries.emplace_back(root, folder);
        where += folder;
    }
    std::vector<LevelReader> chargers;
    for (const std::filesystem::path& file : chargerFiles) {
        chargers.push_back(stateIn(root, file));
        where += file;
    }
    const Counter counter{.id = CounterId("battery/draw"),
                          .name = Phrase::tr("Draw on battery"),
                          .description =
                              Phrase::tr("What all batteries deliver while no charger is online; otherwise unknown."),
                          .group = supplyGroup(),
                          .unit = Unit::Watt,
                          .role = Role::BatteryDraw};
    sensors.push_back(levelSensor(
        counter, where, [batteries, online = anyOf(chargers)] { return drawFrom(batteries, online); }, supplyPeriod));
}

} // namespace

Discovery SupplyFinder::discover()
{
    Discovery found{{"supply", supplyGroup()}};
    std::vector<std::filesystem::path> batteries;
    std::vector<std::filesystem::path> chargers;
    for (const std::string& name : root().list("sys/class/power_supply")) {
        const std::filesystem::path folder = "sys/class/power_supply/" + name;
        // A mouse's battery, or a port that powers something else.
        if (root().text(folder / "scope") == "Device")
            continue;
        if (root().text(folder / "type") != "Battery") {
            if (root().exists(folder / "online"))
                chargers.push_back(folder / "online");
        } else if (root().text(folder / "present") != "0") {
            batteries.push_back(folder);
        }
    }

    if (batteries.empty()) {
        found.source.problem = {Phrase::tr("This machine shows no battery."),
                                Phrase::tr("If it has one, check that /sys/class/power_supply lists it.")};
        return found;
    }
    addDraw(found.parts, root(), batteries, chargers);
    for (const std::filesystem::path& battery : batteries)
        addBattery(found.parts, root(), battery);
    for (const std::filesystem::path& online : chargers) {
        const std::string name = online.parent_path().filename();
        const Counter counter{CounterId("charger/" + name + "/online"),
                              Phrase::tr("%1 online").arg(name),
                              Phrase::tr("Whether this charger is plugged in."),
                              supplyGroup(),
                              Kind::Level,
                              Unit::Percent,
                              Role::State};
        found.parts.push_back(levelSensor(counter, online, stateIn(root(), online), supplyPeriod));
    }
    return found;
}

} // namespace countertop
