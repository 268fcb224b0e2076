#pragma once

#include "acquisition/platform/windows/DisplayAdapter.h"
#include "acquisition/sources/gpu/wddm/DriverLibrary.h"

namespace countertop {

/// What a GPU's driver tells Windows, from WDDM 2.4 on. Its power is left out, being a percentage.
struct GpuCooling {
    std::optional<double> celsius;
    std::optional<double> fanRpm; ///< Also 0 if it has no fan.
};

// These may wake the GPU, and hold nothing open afterwards. `gdi` is gdi32.dll.

GpuCooling readGpuCooling(DriverLibrary gdi, Luid adapter);
bool hasGpuFan(DriverLibrary gdi, Luid adapter);

} // namespace countertop
