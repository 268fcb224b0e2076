#pragma once

#include "acquisition/core/Counter.h"

#include <filesystem>

namespace countertop {

/// The nearest device above a chip whose name does not depend on the order of probing at boot, with the I²C addresses
/// on the way there. Empty for a chip without a device.
std::string stableAddress(std::filesystem::path device);

/// What people call the device that a hwmon driver watches, such as "CPU" for k10temp; otherwise the driver's name.
std::string deviceNameOf(const std::string& driver);

/// Whether the sensor with this label stands for its whole device.
bool isMainTemperature(const std::string& driver, const std::string& label);

} // namespace countertop
