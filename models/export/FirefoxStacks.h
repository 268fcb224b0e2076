#pragma once

#include "models/export/ExportJob.h"
#include "models/export/ExportOutput.h"

namespace countertop {

/// The members that every thread of a Firefox profile has, whether or not it was sampled.
inline constexpr std::string_view firefoxThreadBasics =
    R"("processType":"default","processStartupTime":0,"processShutdownTime":null,"registerTime":0,)"
    R"("unregisterTime":null,"pausedRanges":[],"pid":"0",)"
    R"("resourceTable":{"length":0,"lib":[],"name":[],"host":[],"type":[]},)"
    R"("nativeSymbols":{"length":0,"libIndex":[],"address":[],"name":[],"functionSize":[]})";

/// An entry of `threads` for each one that has samples in the range, each after a comma.
void writeFirefoxStacks(const ExportJob& job, ExportOutput& out);

} // namespace countertop
