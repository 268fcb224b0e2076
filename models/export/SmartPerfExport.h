#pragma once

#include "models/export/Exporters.h"

namespace countertop {

/// SP_daemon's gpu_counter.csv.
Exporter smartPerfExporter();

} // namespace countertop
