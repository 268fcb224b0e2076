#include "models/export/CsvExport.h"

#include "models/base/Spreadsheet.h"
#include "models/export/ExportOutput.h"
#include "models/export/Pieces.h"

namespace countertop {
namespace {

std::string csvHeading(const Counter& counter)
{
    return csvCell(QString::fromStdString(counter.id.text() + " [" + symbol(counter.plotted()) + "]")).toStdString();
}

TimeRange rowUntilNextEdge(std::span<const PieceReader> readers, TimeRange rest)
{
    for (const PieceReader& reader : readers)
        rest.end = std::min(rest.end, reader.edgeAfter(rest.begin));
    return rest;
}

QStringList writeCsv(const ExportJob& job, QIODevice& device)
{
    const std::optional<WindowGrid> grid =
        job.window ? std::optional(WindowGrid(job.range, *job.window)) : std::nullopt;
    const bool isSimulated = job.session.catalogue().isSimulated();
    ExportOutput out(device, job.progress);
    out << "time_s,duration_s";
    std::vector<PieceReader> readers;
    readers.reserve(job.counters.size());
    for (const CounterIndex counter : job.counters) {
        out << "," << csvHeading(job.counter(counter));
        readers.emplace_back(job, counter);
    }
    out << (isSimulated ? ",simulated [flag]\n" : "\n");

    std::int64_t partlyCovered = 0;
    for (TimeRange row{job.range.begin, job.range.begin}; row.end < job.range.end;) {
        row = grid ? grid->windowAt(row.end) : rowUntilNextEdge(readers, {row.end, job.range.end});
        out << toSeconds(row.begin - job.session.start().time) << "," << toSeconds(row.length());
        for (PieceReader& reader : readers) {
            out << ",";
            if (const Tally cell = reader.take(row); !cell.isEmpty()) {
                out << cell.knownMean();
                partlyCovered += isPartlyCovered(cell, row) ? 1 : 0;
            }
        }
        out << (isSimulated ? ",1\n" : "\n");
    }
    out.flush();
    return notesOnPartlyCovered(partlyCovered);
}

} // namespace

Exporter csvExporter()
{
    return {"csv", "csv", Phrase::tr("CSV table"),
            Phrase::tr("A column for each counter, for spreadsheets and scripts."), &writeCsv};
}

} // namespace countertop
