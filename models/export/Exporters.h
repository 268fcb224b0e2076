#pragma once

#include "models/export/ExportJob.h"

#include <QStringList>

class QIODevice;

namespace countertop {

struct Exporter {
    /// Gets a range inside the session, stops when a write fails, and returns what the user should know about the file.
    using Write = QStringList (*)(const ExportJob& job, QIODevice& out);

    QString name;   ///< For --format.
    QString suffix; ///< Of its files, without the dot.
    Phrase title;
    Phrase summary; ///< What the file holds and what opens it.
    Write write = nullptr;
    bool isOfStacks = false; ///< It holds no counters.
};

std::span<const Exporter> exporters();
QStringList exporterNames();
/// Throws UsageError.
const Exporter& exporterNamed(const QString& name);

/// Returns the exporter's notes, after those on what the numbers leave out or estimate. Whether all was written is for
/// `out` to tell. Throws UsageError.
QStringList runExport(const Exporter& exporter, ExportJob job, QIODevice& out);

/// The same into a file, which replaces one that is there unless the export is cancelled. Throws Error.
QStringList exportToFile(const Exporter& exporter, ExportJob job, const QString& path, Progress& progress);

} // namespace countertop
