#include "acquisition/sources/power/hwmon/ChipSensors.h"

#include "acquisition/core/CounterPatterns.h"
#include "acquisition/platform/linux/FileSensors.h"
#include "acquisition/platform/linux/LinuxFinder.h"
#include "acquisition/sources/power/hwmon/ChipNames.h"
#include "acquisition/text/KernelText.h"

#include <algorithm>

namespace countertop {
namespace {

// A running machine draws something. ACPI's driver also gives 0 when the firmware fails.
constexpr Scale inputMicrowatts{1e6, 1e-6, microwatts.highest};

/// The INA3221 has no power file, only the voltage and current of three rails.
LevelReader railOfIna3221(const SysRoot& root, const std::filesystem::path& folder, const std::string& number)
{
    return [millivolts = numberIn(root, folder / ("in" + number + "_input"), {}),
            milliamps = numberIn(root, folder / ("curr" + number + "_input"), {})] {
        const std::optional<double> first = millivolts();
        const std::optional<double> second = milliamps();
        return first && second ? std::optional(*first * *second / 1e6) : std::nullopt;
    };
}

std::map<std::string, Rail> findRails(const SysRoot& root, const std::filesystem::path& folder,
                                      const std::string& driver)
{
    std::map<std::string, Rail> rails;
    if (driver == "ina3221") {
        for (const std::string number : {"1", "2", "3"}) {
            if (root.exists(folder / ("in" + number + "_input")) && root.exists(folder / ("curr" + number + "_input")))
                rails["power" + number] = {driver, root.text(folder / ("in" + number + "_label")),
                                           railOfIna3221(root, folder, number)};
        }
    } else if (driver == "power_meter") {
        constexpr std::uint64_t longestMilliseconds = 86'400'000;
        const std::uint64_t window = parseCount(root.text(folder / "power1_average_interval")).value_or(0);
        rails["power1"] = {driver, root.text(folder / "power1_oem_info"),
                           numberIn(root, folder / "power1_average", inputMicrowatts),
                           std::chrono::milliseconds(std::min(window, longestMilliseconds))};
    } else if (driver.starts_with("ina")) {
        rails["power1"] = {driver, root.text(folder / "label"), numberIn(root, folder / "power1_input", microwatts)};
    } else {
        for (const std::string& file : root.list(folder)) {
            const std::string channel = file.substr(0, file.find('_'));
            if (matchesPattern("power*_label", file) || matchesPattern("energy*_label", file))
                rails[channel] = {driver, root.text(folder / file),
                                  numberIn(root, folder / (channel + "_input"), microwatts)};
        }
    }
    return rails;
}

void addRailsOfIna3221(Collectors& sensors, const SysRoot& root, const FoundChip& found, const BoardMeters& board)
{
    const HwmonChip& chip = found.chip;
    for (const auto& [channel, rail] : found.rails) {
        const std::string number(1, channel.back());
        Counter counter{.id = CounterId(chip.idPrefix + '/' + channel),
                        .name = rail.label.empty() ? Phrase::tr("%1 power %2").arg(chip.name).arg(number)
                                                   : Phrase::tr("%1 rail").arg(rail.label),
                        .description =
                            Phrase::tr("Voltage times current of channel %1 of %2.").arg(number).arg(chip.name),
                        .group = Phrase::tr("Power sensors"),
                        .unit = Unit::Watt,
                        .device = chip.device};
        board.describe(rail.chip, rail.label, counter);
        // A reader of its own, since that of the rail may serve a sum on another thread.
        sensors.push_back(levelSensor(counter, chip.folder, railOfIna3221(root, chip.folder, number),
                                      hwmonPeriod(root, chip.folder)));
    }
}

/// A Power-Z sits in a USB-C cable, either way round. It has no power file, and its other voltages are no supply rails.
void addPowerZ(Collectors& sensors, const SysRoot& root, const HwmonChip& chip)
{
    const LevelReader watts = [millivolts = numberIn(root, chip.folder / "in0_input", {}),
                               milliamps = numberIn(root, chip.folder / "curr1_input", {})] {
        const std::optional<double> first = millivolts();
        const std::optional<double> second = milliamps();
        return first && second ? std::optional(std::abs(*first * *second) / 1e6) : std::nullopt;
    };
    // One that is in no live cable must not hide the machine's own sensors.
    const bool isInUse = parseCount(root.text(chip.folder / "in0_input")) >= 1000U;
    const Counter counter{.id = CounterId(chip.idPrefix + "/power1"),
                          .name = Phrase::tr("%1 rail").arg("Power-Z"),
                          .description =
                              Phrase::tr("Voltage times current of channel %1 of %2.").arg("VBUS").arg(chip.name),
                          .group = Phrase::tr("Power sensors"),
                          .unit = Unit::Watt,
                          .role = isInUse ? Role::InputPower : Role::None,
                          .scope = "whatever draws through the Power-Z",
                          .device = chip.device};
    sensors.push_back(levelSensor(counter, chip.folder, watts, hwmonPeriod(root, chip.folder)));
}

void addUnderVoltageAlarm(Collectors& sensors, const SysRoot& root, const HwmonChip& chip)
{
    const Counter counter{
        .id = CounterId("throttle/under-voltage"),
        .name = Phrase::tr("Under-voltage"),
        .description =
            Phrase::tr("Whether the supply has been too weak in the last two seconds, which slows the board down."),
        .group = Phrase::tr("Throttling"),
        .unit = Unit::Percent,
        .role = Role::Throttle};
    sensors.push_back(levelSensor(counter, chip.folder, stateIn(root, chip.folder / "in0_lcrit_alarm"), 500ms));
}

/// Early Ryzens add up to 27 °C to Tctl, and then have the true figure as Tdie.
bool givesWayToTdie(const SysRoot& root, const HwmonChip& chip, const HwmonChannel& channel)
{
    return channel.label == "Tctl" && std::ranges::any_of(root.list(chip.folder), [&](const std::string& file) {
               return file.ends_with("_label") && root.text(chip.folder / file) == "Tdie";
           });
}

void nameMainTemperature(const SysRoot& root, const FoundChip& found, const HwmonChannel& channel, Counter& counter)
{
    if (counter.unit != Unit::Celsius || !isMainTemperature(found.driver, channel.label) ||
        givesWayToTdie(root, found.chip, channel))
        return;
    counter.name = Phrase::tr("%1 temperature").arg(found.chip.name);
    if (deviceNameOf(found.driver) != "CPU")
        return;
    counter.role = Role::CpuTemperature;
    counter.description =
        Phrase::tr("The temperature of the whole processor, by which it is cooled (driver %1, sensor %2).")
            .arg(found.driver)
            .arg(channel.label.empty() ? channel.name() : channel.label);
}

/// `isInput` is for a meter that the board's table does not know.
void addChip(Collectors& sensors, const SysRoot& root, const FoundChip& found, const BoardMeters& board,
             bool isInput = false)
{
    if (found.driver == "ina3221")
        addRailsOfIna3221(sensors, root, found, board);
    if (found.driver == "powerz")
        addPowerZ(sensors, root, found.chip);
    if (found.driver == "rpi_volt")
        addUnderVoltageAlarm(sensors, root, found.chip);
    HwmonChip chip = found.chip;
    chip.refine = [&](HwmonChannel& channel, Counter& counter) {
        nameMainTemperature(root, found, channel, counter);
        if (const auto rail = found.rails.find(channel.name()); rail != found.rails.end()) {
            counter.window = rail->second.window;
            counter.role = isInput ? inputRoleFor(counter.window) : Role::None;
            board.describe(found.driver, rail->second.label, counter);
            if (found.driver == "power_meter" || counter.role == Role::InputPower)
                channel.scale = inputMicrowatts;
        }
        // Its further channels are shunt voltages in other units, and a sum of currents.
        return found.driver != "ina3221" || channel.number <= 3;
    };
    addHwmonSensors(sensors, root, chip);
}

/// As a Grace has up to four meters for each.
bool isOfOneSocket(const Rail& rail)
{
    return rail.chip == "power_meter" && matchesPattern("* Power Socket *", rail.label);
}

/// An ACPI meter that is taken for the machine's input, unless it is dead. Finding that out waits for firmware.
class AcpiMeterFinder final : public LinuxFinder {
public:
    AcpiMeterFinder(SysRoot root, FoundChip found)
        : LinuxFinder(std::move(root))
        , m_found(std::move(found))
    {
    }

    Discovery discover() override { return withRole(m_found.rails.at("power1").watts().has_value()); }
    std::optional<Discovery> fallback() const override { return withRole(false); }
    std::string location() const override { return m_found.chip.folder; }

private:
    Discovery withRole(bool isAlive) const
    {
        Discovery found;
        addChip(found.parts, root(), m_found, BoardMeters({}), isAlive);
        return found;
    }

    FoundChip m_found;
};

} // namespace

FoundChip FoundChip::of(const SysRoot& root, HwmonChip chip, const std::string& driver)
{
    std::map<std::string, Rail> rails = findRails(root, chip.folder, driver);
    for (const auto& [channel, rail] : rails) {
        if (!rail.label.empty() && (isOfOneSocket(rail) || (driver.starts_with("ina") && driver != "ina3221")))
            chip.name = rail.label;
    }
    chip.driver = driver;
    // Drives are known by their models.
    const std::string model = root.text(chip.folder / "device/model");
    chip.device = model.empty() ? Phrase{chip.name, {}} : Phrase::tr("%1: %2").arg(chip.name).arg(model);
    return {std::move(chip), driver, std::move(rails)};
}

void FoundChip::addSensors(Collectors& sensors, const SysRoot& root, const BoardMeters& board) const
{
    if (driver == "power_meter" && !isOfOneSocket(rails.at("power1")))
        sensors.push_back(std::make_unique<AcpiMeterFinder>(root, *this));
    else
        addChip(sensors, root, *this, board);
}

} // namespace countertop
