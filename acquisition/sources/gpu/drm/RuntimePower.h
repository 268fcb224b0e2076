#pragma once

#include "acquisition/platform/linux/SysRoot.h"
#include "acquisition/sources/gpu/sleep/GpuSleep.h"

namespace countertop {

/// A GPU's sleep as sysfs tells it. `card` is the GPU's folder under sys/class/drm, if it has one.
std::shared_ptr<GpuSleep> followRuntimePower(const SysRoot& root, const std::filesystem::path& device,
                                             const std::filesystem::path& card);

} // namespace countertop
