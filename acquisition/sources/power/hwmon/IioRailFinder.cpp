#include "acquisition/sources/power/hwmon/IioRailFinder.h"

#include "acquisition/platform/linux/FileSensors.h"
#include "acquisition/sources/power/hwmon/BoardMeters.h"
#include "acquisition/sources/power/hwmon/ChipNames.h"
#include "acquisition/text/KernelText.h"

namespace countertop {
namespace {

/// Returns why this user cannot read the rail.
std::optional<Problem> addIioRail(Collectors& sensors, const SysRoot& root, const std::filesystem::path& device,
                                  const std::string& number)
{
    const std::filesystem::path nameFile = device / ("rail_name_" + number);
    const std::filesystem::path powerFile = device / ("in_power" + number + "_input");
    if (root.refusalOf(nameFile) || root.refusalOf(powerFile)) {
        return Problem{
            Phrase::tr("The power rails of this Jetson are readable by root only."),
            Phrase::tr(
                "Run \"sudo chmod a+r /sys/bus/iio/devices/*/rail_name_* /sys/bus/iio/devices/*/in_power*_input\"."),
            true};
    }
    const std::string label = root.text(nameFile);
    const bool isConnected = !label.empty() && label != "NC";
    if (isConnected && root.exists(powerFile)) {
        constexpr Scale milliwatts{1e3, 0, microwatts.highest};
        const Counter counter{.id = CounterId("iio/" + stableAddress(device.parent_path()) + "/power" + number),
                              .name = Phrase::tr("%1 rail").arg(label),
                              .description = Phrase::tr("Channel %1 of one of the board's power monitors.").arg(number),
                              .group = Phrase::tr("Power sensors"),
                              .unit = Unit::Watt,
                              .role = roleOfRail(label)};
        sensors.push_back(levelSensor(counter, powerFile, numberIn(root, powerFile, milliwatts)));
    }
    return std::nullopt;
}

} // namespace

Discovery IioRailFinder::discover()
{
    Discovery found;
    std::optional<Problem> refusal;
    for (const std::string& entry : root().list("sys/bus/iio/devices")) {
        const std::filesystem::path device = root().resolve("sys/bus/iio/devices/" + entry);
        for (const std::string& file : device.empty() ? std::vector<std::string>() : root().list(device)) {
            const std::optional<int> number = numberAfter(file, "rail_name_");
            if (auto problem = number ? addIioRail(found.parts, root(), device, std::to_string(*number)) : std::nullopt)
                refusal = std::move(problem);
        }
    }
    // Other machines are not told that it is missing.
    if (refusal || !found.parts.empty())
        found.source = {"iio", Phrase::tr("Power rails"), Topic::Power, found.parts.empty() ? refusal : std::nullopt};
    return found;
}

} // namespace countertop
