#include "models/export/Exporters.h"

#include "acquisition/core/Roles.h"
#include "models/base/Error.h"
#include "models/base/Wording.h"
#include "models/export/CsvExport.h"
#include "models/export/ExportOutput.h"
#include "models/export/FirefoxExport.h"
#include "models/export/FoldedExport.h"
#include "models/export/OpenMetricsExport.h"
#include "models/export/PerfettoExport.h"
#include "models/export/PprofExport.h"
#include "models/export/SmartPerfExport.h"
#include "models/storage/PendingFile.h"

#include <QCoreApplication>

namespace countertop {
namespace {

/// A file of numbers has no place to say so.
QStringList doubtsAbout(const ExportJob& job)
{
    QStringList doubts = caveatsOf(job.session.catalogue(), job.counters);
    QStringList ids;
    for (const CounterIndex counter : job.counters) {
        // The others' caveats give their reasons.
        if (job.session.estimates(counter).touches(job.range) && !isEstimatedByNature(job.counter(counter).role))
            ids << QString::fromStdString(job.counter(counter).id.text());
    }
    if (!ids.isEmpty()) {
        doubts << QCoreApplication::translate("Export", "These took turns with other counters, and hold estimates: %1.")
                      .arg(ids.join(", "));
    }
    return doubts;
}

} // namespace

std::span<const Exporter> exporters()
{
    static const std::vector<Exporter> all{
        csvExporter(),       perfettoExporter(), firefoxExporter(), openMetricsExporter(),
        smartPerfExporter(), foldedExporter(),   pprofExporter(),
    };
    return all;
}

QStringList exporterNames()
{
    QStringList names;
    for (const Exporter& exporter : exporters())
        names << exporter.name;
    return names;
}

const Exporter& exporterNamed(const QString& name)
{
    const std::span<const Exporter> all = exporters();
    const auto found = std::ranges::find(all, name, &Exporter::name);
    if (found == all.end()) {
        throw UsageError(QCoreApplication::translate("Export", "There is no format '%1'; use --format %2.")
                             .arg(name, exporterNames().join(", ")));
    }
    return *found;
}

QStringList runExport(const Exporter& exporter, ExportJob job, QIODevice& out)
{
    job.range = job.range.overlap(job.session.range());
    job.range.end = std::max(job.range.begin, job.range.end);
    try {
        return (exporter.isOfStacks ? QStringList() : doubtsAbout(job)) + exporter.write(job, out);
    } catch (const ExportOutput::Closed&) {
        return {};
    }
}

QStringList exportToFile(const Exporter& exporter, ExportJob job, const QString& path, Progress& progress)
{
    job.progress = &progress;
    QStringList notes;
    PendingFile file(path, Overwrite::Yes);
    file.write([&](QIODevice& out) { notes = runExport(exporter, job, out); });
    if (!progress.isCancelled())
        file.commit();
    if (const int blocks = job.session.damagedBlocks(); blocks > 0)
        notes
            << QCoreApplication::translate("Export", "Damaged blocks of the session, which are gaps: %1.").arg(blocks);
    return notes;
}

} // namespace countertop
