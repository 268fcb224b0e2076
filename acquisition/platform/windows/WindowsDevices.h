#pragma once

#include "acquisition/platform/windows/Device.h"
#include "acquisition/platform/windows/DisplayAdapter.h"

// The devices that are present, through SetupAPI. Listing opens none of them.

namespace countertop {

Devices listEnergyMeters();
Devices listBatteries();
std::vector<DisplayAdapter> listDisplayAdapters();

} // namespace countertop
