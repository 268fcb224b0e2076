#include "app/commands/Command.h"
#include "app/console/Console.h"
#include "app/options/ReviewOptions.h"
#include "app/options/WeightOption.h"
#include "models/base/Error.h"
#include "models/export/Exporters.h"

namespace countertop {
namespace {

std::string exportFooter()
{
    std::string text = "Formats:\n";
    for (const Exporter& exporter : exporters())
        text += "  " + exporter.name.leftJustified(13).toStdString() + exporter.summary.english() + '\n';
    return text + R"(
Example:
  countertop export build.ctop --format csv --window 1s -o build.csv)";
}

struct ExportRequest {
    Q_DECLARE_TR_FUNCTIONS(countertop::ExportRequest)

public:
    ReviewOptions review;
    OutputOptions output;
    TimeOption window;
    WeightOption weight;
    std::string format;

    int run() const
    {
        const Exporter& exporter = exporterNamed(QString::fromStdString(format));
        const std::optional<Duration> windowLength = window.positiveValue();
        if (weight.value() && !exporter.isOfStacks)
            throw UsageError(tr("--weight is for stacks; leave it out, or use --format folded or pprof."));
        if (windowLength && exporter.isOfStacks)
            throw UsageError(
                tr("This format has no times; leave out --window, and choose a range with --from and --to."));

        review.open([&](const Session& session, const Selection& counters, TimeRange range) {
            const auto write = [&](QIODevice& out) {
                for (const QString& note :
                     runExport(exporter, {session, counters, range, windowLength, nullptr, weight.value()}, out))
                    printMessage(note);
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
};

} // namespace

Command addExportCommand(CLI::App& program)
{
    const auto request = std::make_shared<ExportRequest>();
    CLI::App* parser = program.add_subcommand("export", "Write a session's samples for other tools");
    request->review.addTo(*parser);
    parser->add_option("--format", request->format, exporterNames().join(", ").toStdString())
        ->type_name("F")
        ->required();
    request->window.addTo(*parser, "--window", "One value for each such stretch. Default: the samples' own times");
    request->weight.addTo(*parser);
    request->output.addTo(*parser, "The file to write. Default: standard output");
    parser->footer(exportFooter());
    return {parser, Command::Needs::Console, [request](const QStringList&) { return request->run(); }};
}

} // namespace countertop
