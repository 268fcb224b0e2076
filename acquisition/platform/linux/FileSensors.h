#pragma once

#include "acquisition/platform/linux/SysRoot.h"
#include "acquisition/sensors/Sensor.h"

namespace countertop {

LevelReader numberIn(const SysRoot& root, const std::filesystem::path& file, Scale scale);

/// 100 while the file holds anything but 0.
LevelReader stateIn(const SysRoot& root, const std::filesystem::path& file);

} // namespace countertop
