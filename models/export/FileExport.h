#pragma once

#include "models/base/Task.h"
#include "models/export/Exporters.h"

namespace countertop {

/// Replaces a file that is there, unless it is cancelled, and reports the bytes that it has written. Returns what the
/// user should know about the file. Throws Error.
QStringList exportToFile(const Exporter& exporter, ExportJob job, const QString& path, Progress& progress);

} // namespace countertop
