#pragma once

#include <cstdint>
#include <string_view>

namespace countertop {

/// Where an APU's firmware departs from the units of gpu_metrics. resources/hardware/amdgpu/apus.tsv lists them.
struct AmdApuUnits {
    enum class SocketPower : std::uint8_t {
        Milliwatts,
        Watts,  ///< The driver takes them for milliwatts, so its hwmon file is wrong.
        BySize, ///< Some firmware for the chip gives watts.
        Wraps,  ///< Milliwatts in 16 bits, on a chip that draws more than 65 W.
    };

    SocketPower socketPower = SocketPower::Milliwatts;
    bool isActivityBySize = false; ///< Whole percent, but for hundredths from the oldest firmware.

    /// `pciId` is such as "1002:13C0".
    static AmdApuUnits of(std::string_view pciId);
};

} // namespace countertop
