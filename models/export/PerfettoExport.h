#pragma once

#include "models/export/Exporters.h"

namespace countertop {

/// A Perfetto trace on the session's own boot clock, with a counter track for each counter.
Exporter perfettoExporter();

} // namespace countertop
