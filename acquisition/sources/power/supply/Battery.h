#pragma once

#include "acquisition/platform/linux/FileSensors.h"

namespace countertop {

/// Reads what flows through one battery. Each sensor has its own, since they run on different threads.
class Battery {
public:
    enum class Direction : std::uint8_t { Unknown, Discharging, Charging, Resting };

    Battery(const SysRoot& root, const std::filesystem::path& folder);

    static bool tellsWatts(const SysRoot& root, const std::filesystem::path& folder);
    /// In microamperes.
    static std::filesystem::path currentFile(const SysRoot& root, const std::filesystem::path& folder);

    /// Never negative: drivers disagree on the sign.
    std::optional<double> watts() const;
    Direction direction() const;

    /// The watts while they flow that way, and 0 while they are known not to.
    std::optional<double> wattsWhile(Direction wanted) const;

private:
    LevelReader m_power;
    LevelReader m_current;
    LevelReader m_voltage;
    std::shared_ptr<KernelFile> m_status;
};

/// What the machine draws: known only while every charger is offline and a battery says that it is discharging.
std::optional<double> drawFrom(std::span<const Battery> batteries, const LevelReader& anyChargerOnline);

} // namespace countertop
