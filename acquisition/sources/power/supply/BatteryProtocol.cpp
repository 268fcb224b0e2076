#include "acquisition/sources/power/supply/BatteryProtocol.h"

#include "acquisition/core/Unit.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace countertop {
namespace {

struct BatteryInformation {
    static constexpr std::size_t size = 36;
    static constexpr std::size_t capabilitiesAt = 0;
    static constexpr std::size_t fullCapacityAt = 16;

    static constexpr std::uint32_t powersTheSystem = 0x8000'0000;
    static constexpr std::uint32_t isRelative = 0x4000'0000;
    static constexpr std::uint32_t isShortTerm = 0x2000'0000;
};

struct BatteryStatus {
    static constexpr std::size_t size = 16;
    static constexpr std::size_t stateAt = 0;
    static constexpr std::size_t capacityAt = 4;
    static constexpr std::size_t millivoltsAt = 8;
    static constexpr std::size_t milliwattsAt = 12;

    static constexpr std::uint32_t isOnLine = 1;
    static constexpr std::uint32_t isDischarging = 2;
    static constexpr std::uint32_t isCharging = 4;
    static constexpr std::int32_t unknownRate = INT32_MIN;
};

std::optional<double> batteryFigure(Bytes block, std::size_t offset, double stepsPerUnit)
{
    constexpr std::uint32_t unknown = 0xFFFF'FFFF;
    const auto steps = numberAt<std::uint32_t>(block, offset);
    return steps == unknown ? std::nullopt : std::optional(steps / stepsPerUnit);
}

void decodeBatteryFlow(BatteryReport& report, Bytes status)
{
    constexpr double highestBelievableWatts = 2000;
    const auto state = numberAt<std::uint32_t>(status, BatteryStatus::stateAt);
    const auto rate = static_cast<std::int32_t>(numberAt<std::uint32_t>(status, BatteryStatus::milliwattsAt));
    const double flow = std::abs(rate / 1e3);
    const std::optional<double> watts = flow <= highestBelievableWatts ? std::optional(flow) : std::nullopt;

    // The direction comes from the state, as on Linux: firmware disagrees about the sign.
    const std::uint32_t direction = state & (BatteryStatus::isDischarging | BatteryStatus::isCharging);
    const bool mustRest = rate == BatteryStatus::unknownRate && (state & BatteryStatus::isOnLine) != 0;
    if (direction == BatteryStatus::isDischarging) {
        report.dischargeWatts = watts;
        report.chargeWatts = 0;
    } else if (direction == BatteryStatus::isCharging) {
        report.dischargeWatts = 0;
        report.chargeWatts = watts;
    } else if (direction == 0 && (rate == 0 || mustRest)) {
        report.dischargeWatts = 0;
        report.chargeWatts = 0;
    }
}

} // namespace

BatteryReport decodeBatteryReport(Bytes information, Bytes status)
{
    if (information.size() < BatteryInformation::size)
        return {};
    const auto capabilities = numberAt<std::uint32_t>(information, BatteryInformation::capabilitiesAt);
    if ((capabilities & BatteryInformation::powersTheSystem) == 0 ||
        (capabilities & BatteryInformation::isShortTerm) != 0)
        return {BatteryReport::Presence::Absent};

    BatteryReport report{BatteryReport::Presence::Present, (capabilities & BatteryInformation::isRelative) == 0};
    if (status.size() < BatteryStatus::size)
        return report;
    report.isOnMains = (numberAt<std::uint32_t>(status, BatteryStatus::stateAt) & BatteryStatus::isOnLine) != 0;
    report.volts = batteryFigure(status, BatteryStatus::millivoltsAt, 1e3);

    constexpr double milliwattHoursInAJoule = 1 / 3.6;
    const std::optional<double> held = batteryFigure(status, BatteryStatus::capacityAt, milliwattHoursInAJoule);
    const std::optional<double> full =
        batteryFigure(information, BatteryInformation::fullCapacityAt, milliwattHoursInAJoule);
    if (held && full && *full > 0)
        report.percent = asPercent(std::min(*held / *full, 1.0));
    if (report.tellsWatts) {
        report.joules = held;
        report.joulesWhenFull = full;
        decodeBatteryFlow(report, status);
    }
    return report;
}

BatteryReport readBatteryReport(Device& device)
{
    // Each request starts with the tag of the battery that is now in this place. Zeros after it ask for the general
    // information, and for the status without waiting.
    constexpr std::size_t tagSize = 4;
    constexpr std::size_t informationRequestSize = 12;
    constexpr std::array<std::uint8_t, 4> noWait{};
    std::array<std::uint8_t, 20> request{};
    const DeviceReply tag = device.ask(batteryTagRequest, noWait, std::span(request).first(tagSize));
    const bool hasTag = tag.error == Win32Error::None && tag.bytes.size() == tagSize;
    if (tag.error == Win32Error::FileNotFound || (hasTag && numberAt<std::uint32_t>(request, 0) == 0))
        return {BatteryReport::Presence::Absent};
    if (!hasTag)
        return {};

    std::array<std::uint8_t, BatteryInformation::size> information{};
    std::array<std::uint8_t, BatteryStatus::size> status{};
    const DeviceReply described =
        device.ask(batteryInformationRequest, std::span(request).first(informationRequestSize), information);
    return decodeBatteryReport(described.bytes, device.ask(batteryStatusRequest, request, status).bytes);
}

std::optional<double> drawOnBatteries(std::span<const BatteryReport> reports)
{
    double sum = 0;
    for (const BatteryReport& report : reports) {
        if (report.presence == BatteryReport::Presence::Absent)
            continue;
        const std::optional<double> watts = report.dischargeWatts;
        if (!watts || report.isOnMains != false || report.chargeWatts != 0)
            return std::nullopt;
        sum += *watts;
    }
    // A running machine draws something; firmware says 0 for a while after the plug is pulled.
    return sum > 0 ? std::optional(sum) : std::nullopt;
}

} // namespace countertop
