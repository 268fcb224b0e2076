#pragma once

#include "acquisition/platform/windows/Device.h"

#include <optional>

// The requests of Windows' battery class.

namespace countertop {

inline constexpr Ioctl batteryTagRequest{0x294040};
inline constexpr Ioctl batteryInformationRequest{0x294044};
inline constexpr Ioctl batteryStatusRequest{0x29404C};

/// What one place for a battery says. Any figure may be unknown.
struct BatteryReport {
    enum class Presence : std::uint8_t {
        Unknown,
        Absent, ///< The place is empty, or its battery is a UPS's or some other device's.
        Present,
    };

    Presence presence = Presence::Unknown;
    bool tellsWatts = false; ///< Otherwise it counts in units of its own, and only its level means anything.
    std::optional<bool> isOnMains;
    std::optional<double> dischargeWatts;
    std::optional<double> chargeWatts;
    std::optional<double> percent;
    std::optional<double> joules;
    std::optional<double> joulesWhenFull;
    std::optional<double> volts;
};

/// Of a BATTERY_INFORMATION and a BATTERY_STATUS. Either is empty if its request failed.
BatteryReport decodeBatteryReport(Bytes information, Bytes status);

BatteryReport readBatteryReport(Device& device);

/// What the machine draws from all its batteries, which is known only while it runs on them alone.
std::optional<double> drawOnBatteries(std::span<const BatteryReport> reports);

} // namespace countertop
