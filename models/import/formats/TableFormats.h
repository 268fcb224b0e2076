#pragma once

#include "models/import/parsing/LogFormat.h"

namespace countertop {

std::unique_ptr<LogParser> recogniseAfterburner(LogHead head, LogBuilder& builder);
std::unique_ptr<LogParser> recogniseCodeCarbon(LogHead head, LogBuilder& builder);
std::unique_ptr<LogParser> recogniseEnergiBridge(LogHead head, LogBuilder& builder);
std::unique_ptr<LogParser> recogniseGpuZ(LogHead head, LogBuilder& builder);
std::unique_ptr<LogParser> recogniseHwinfo(LogHead head, LogBuilder& builder);
std::unique_ptr<LogParser> recogniseJoulescope(LogHead head, LogBuilder& builder);
std::unique_ptr<LogParser> recogniseLibreHardwareMonitor(LogHead head, LogBuilder& builder);
std::unique_ptr<LogParser> recogniseMangoHud(LogHead head, LogBuilder& builder);
std::unique_ptr<LogParser> recogniseNvidiaQuery(LogHead head, LogBuilder& builder);
std::unique_ptr<LogParser> recogniseOwnCsv(LogHead head, LogBuilder& builder);
std::unique_ptr<LogParser> recognisePlainTable(LogHead head, LogBuilder& builder);
std::unique_ptr<LogParser> recognisePowerGadget(LogHead head, LogBuilder& builder);
std::unique_ptr<LogParser> recognisePowerJoular(LogHead head, LogBuilder& builder);
std::unique_ptr<LogParser> recognisePresentMon(LogHead head, LogBuilder& builder);
std::unique_ptr<LogParser> recognisePyJoules(LogHead head, LogBuilder& builder);
std::unique_ptr<LogParser> recogniseRocmSmi(LogHead head, LogBuilder& builder);
std::unique_ptr<LogParser> recogniseShelly(LogHead head, LogBuilder& builder);

} // namespace countertop
