#pragma once

#include "acquisition/core/Counter.h"

#include <filesystem>

namespace countertop {

/// The nearest device above a chip whose name does not depend on the order of probing at boot, with the I²C addresses
/// on the way there. Empty for a chip without a device.
std::string stableAddress(std::filesystem::path device);

} // namespace countertop
