#pragma once

#include "models/export/Exporters.h"

namespace countertop {

Exporter pprofExporter();

} // namespace countertop
