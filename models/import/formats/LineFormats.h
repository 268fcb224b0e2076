#pragma once

#include "models/import/LogFormat.h"

namespace countertop {

std::unique_ptr<LogParser> recogniseNvidiaDmon(LogHead head, LogBuilder& builder);
std::unique_ptr<LogParser> recognisePerfStat(LogHead head, LogBuilder& builder);
std::unique_ptr<LogParser> recognisePowermetrics(LogHead head, LogBuilder& builder);
std::unique_ptr<LogParser> recogniseTegrastats(LogHead head, LogBuilder& builder);
std::unique_ptr<LogParser> recogniseTurbostat(LogHead head, LogBuilder& builder);

} // namespace countertop
