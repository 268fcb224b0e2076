#pragma once

#include "acquisition/nt/SystemTables.h"

namespace countertop {

TableReader processorTableReader();
TableReader performanceTableReader();

} // namespace countertop
