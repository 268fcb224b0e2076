#pragma once

#include "models/export/Exporters.h"

namespace countertop {

Exporter foldedExporter();

} // namespace countertop
