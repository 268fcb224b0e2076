#pragma once

#include "models/import/parsing/LogFormat.h"

namespace countertop {

/// SP_daemon's gpu_counter.csv, its data.csv, or a copy of what it printed.
std::unique_ptr<LogParser> recogniseSmartPerf(LogHead head, LogBuilder& builder);

} // namespace countertop
