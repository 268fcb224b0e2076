#pragma once

#include "acquisition/sensors/GpuIdentity.h"
#include "acquisition/sources/gpu/nvidia/Nvml.h"

#include <functional>

namespace countertop {

/// Returns NVML's status, and on success the figure in base units.
using NvmlQuery = std::function<int(const Nvml&, Nvml::Device, double&)>;

struct NvmlReading {
    Counter counter;
    NvmlQuery query;
};

/// All that some GPU supports. The energy counter comes before the watts, and neither has a role yet.
std::vector<NvmlReading> possibleNvmlReadings(const GpuIdentity& gpu);

NvmlQuery nvmlLoadQuery();

} // namespace countertop
