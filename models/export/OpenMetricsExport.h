#pragma once

#include "models/export/Exporters.h"

namespace countertop {

/// The metrics that `serve` would have offered, with a point at the end of each sample or window.
Exporter openMetricsExporter();

} // namespace countertop
