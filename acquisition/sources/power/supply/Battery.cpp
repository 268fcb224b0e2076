#include "acquisition/sources/power/supply/Battery.h"

#include "acquisition/text/KernelText.h"

#include <cmath>

namespace countertop {
namespace {

// No battery of a computer passes more; ACPI's "unknown" is 65.535 kW or more.
constexpr double mostBatteryWatts = 2000;

} // namespace

Battery::Battery(const SysRoot& root, const std::filesystem::path& folder)
    : m_power(root.exists(folder / "power_now") ? numberIn(root, folder / "power_now", {1e6}) : LevelReader())
    , m_current(numberIn(root, currentFile(root, folder), {}))
    , m_voltage(numberIn(root, folder / "voltage_now", {1, 1}))
    , m_status(std::make_shared<KernelFile>(root.file(folder / "status")))
{
}

std::filesystem::path Battery::currentFile(const SysRoot& root, const std::filesystem::path& folder)
{
    // Samsung's current_now is in milliamperes.
    return folder / (root.exists(folder / "batt_current_ua_now") ? "batt_current_ua_now" : "current_now");
}

bool Battery::tellsWatts(const SysRoot& root, const std::filesystem::path& folder)
{
    return root.exists(folder / "power_now") ||
           (root.exists(currentFile(root, folder)) && root.exists(folder / "voltage_now"));
}

std::optional<double> Battery::watts() const
{
    std::optional<double> flow;
    if (m_power) {
        flow = m_power();
    } else if (const auto microamps = m_current(), microvolts = m_voltage(); microamps && microvolts) {
        flow = *microamps * *microvolts / 1e12;
    }
    return flow && std::abs(*flow) <= mostBatteryWatts ? std::optional(std::abs(*flow)) : std::nullopt;
}

Battery::Direction Battery::direction() const
{
    const std::string_view status = trimmed(m_status->read().value_or(""));
    if (status == "Discharging")
        return Direction::Discharging;
    if (status == "Charging")
        return Direction::Charging;
    return status == "Full" || status == "Not charging" ? Direction::Resting : Direction::Unknown;
}

std::optional<double> Battery::wattsWhile(Direction wanted) const
{
    const Direction now = direction();
    if (now == wanted)
        return watts();
    // The second battery of a laptop often rests under the status "Unknown".
    return now != Direction::Unknown || watts() == 0 ? std::optional(0.0) : std::nullopt;
}

std::optional<double> drawFrom(std::span<const Battery> batteries, const LevelReader& anyChargerOnline)
{
    if (anyChargerOnline() != 0)
        return std::nullopt;
    double sum = 0;
    for (const Battery& battery : batteries) {
        const std::optional<double> watts = battery.wattsWhile(Battery::Direction::Discharging);
        if (!watts || battery.direction() == Battery::Direction::Charging)
            return std::nullopt;
        sum += *watts;
    }
    // A running machine draws something; firmware says 0 for a while after the plug is pulled, and a driver that
    // gives milliamperes for microamperes stays under this.
    constexpr double leastWatts = 0.02;
    return sum >= leastWatts ? std::optional(sum) : std::nullopt;
}

} // namespace countertop
