#pragma once

#include "acquisition/platform/windows/PdhQuery.h"
#include "acquisition/sources/power/emi/EnergyMeter.h"

namespace countertop {

/// All meters as Windows' performance counters show them, which a user may read who may not open the devices.
/// Nothing if they show none.
std::unique_ptr<EnergyMeter> openPdhMeter(const PdhOpener& openQuery);

} // namespace countertop
