#pragma once

#include "models/export/Exporters.h"

namespace countertop {

/// A header, then one row of plotted values for each window. Without a window, a row ends wherever any counter's
/// sample does. A simulated session has one more column that says so.
Exporter csvExporter();

} // namespace countertop
