#pragma once

#include "acquisition/platform/windows/SystemTables.h"

namespace countertop {

TableReader processorTableReader();
TableReader performanceTableReader();

} // namespace countertop
