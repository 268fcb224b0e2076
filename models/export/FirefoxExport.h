#pragma once

#include "models/export/Exporters.h"

namespace countertop {

/// The Firefox Profiler's processed format. Power becomes power tracks. Its counters know no other unit, so the rest
/// becomes graphs of markers, one marker for each value.
Exporter firefoxExporter();

} // namespace countertop
