#include "app/Command.h"
#include "app/Console.h"
#include "app/Options.h"
#include "models/Error.h"
#include "models/export/CsvExport.h"
#include "models/text/Wording.h"

namespace countertop {
namespace {

constexpr auto exportFooter =
    R"(CSV has the columns time_s, duration_s and one for each counter, with the values that the
plots show. A gap is an empty cell.

Example:
  countertop export build.ctop --format csv --window 1s -o build.csv)";

struct ExportRequest {
    Q_DECLARE_TR_FUNCTIONS(countertop::ExportRequest)

public:
    ReviewOptions review;
    OutputOptions output;
    TimeOption window;
    std::string format;

    int run() const
    {
        static const std::map<std::string, decltype(&exportCsv)> exporters{{"csv", &exportCsv}};
        const auto exporter = exporters.find(format);
        if (exporter == exporters.end())
            throw UsageError(tr("There is no format '%1'; use --format csv.").arg(QString::fromStdString(format)));
        const std::optional<Duration> rowLength = window.positiveValue();

        review.open([&](const Session& session, const Selection& counters, TimeRange range) {
            warnOfDoubts(session, counters, range);
            const auto write = [&](QIODevice& out) {
                if (const std::int64_t cells = exporter->second(session, counters, range, rowLength, out); cells > 0)
                    printMessage(tr("Cells that are the mean of only a part of their window, because of gaps: %1. Take "
                                    "totals from 'report', or leave out --window.")
                                     .arg(cells));
            };
            if (!output.isGiven()) {
                printResult(write);
                return;
            }
            PendingFile file(output.pathOtherThan(review.path()), output.overwrite());
            file.write(write);
            file.commit();
        });
        return Success;
    }

    /// A table of numbers has no place to say so.
    static void warnOfDoubts(const Session& session, const Selection& counters, TimeRange range)
    {
        for (const QString& caveat : caveatsOf(session.catalogue(), counters))
            printMessage(caveat);
        QStringList ids;
        for (const CounterIndex counter : counters) {
            if (session.estimates(counter).touches(range))
                ids << QString::fromStdString(session.catalogue()[counter].id.text());
        }
        if (!ids.isEmpty())
            printMessage(tr("These took turns with other counters, and hold estimates: %1.").arg(ids.join(", ")));
    }
};

} // namespace

Command addExportCommand(CLI::App& program)
{
    const auto request = std::make_shared<ExportRequest>();
    CLI::App* parser = program.add_subcommand("export", "Write a session's samples for other tools");
    request->review.addTo(*parser);
    parser->add_option("--format", request->format, "csv")->type_name("F")->required();
    request->window.addTo(*parser, "--window", "One row for each such stretch. Default: the samples' own times");
    request->output.addTo(*parser, "The file to write. Default: standard output");
    parser->footer(exportFooter);
    return {parser, Command::Needs::Console, [request](const QStringList&) { return request->run(); }};
}

} // namespace countertop
