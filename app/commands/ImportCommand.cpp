#include "app/commands/Command.h"
#include "app/console/Console.h"
#include "app/console/Platform.h"
#include "app/options/AnonymousFlag.h"
#include "app/options/ReviewOptions.h"
#include "models/base/TimeText.h"
#include "models/import/Merge.h"
#include "models/session/SessionLength.h"

#include <QFileInfo>

namespace countertop {
namespace {

constexpr auto importFooter =
    R"(Logs are recognised by their content. Several files of one run are merged by their wall clocks.

Examples:
  countertop import hwinfo.csv presentmon.csv --offset presentmon.csv=-1.5s -o game.ctop
  countertop import dmon.log --interval 5s -o training.ctop)";

struct ImportRequest {
    Q_DECLARE_TR_FUNCTIONS(countertop::ImportRequest)

public:
    std::vector<std::string> logs;
    std::vector<std::string> offsets;
    LogOptions logOptions;
    OutputOptions output;
    AnonymousFlag anonymity;

    /// By log.
    std::vector<Duration> checkedOffsets() const
    {
        std::vector<Duration> all(logs.size());
        for (const std::string& text : offsets) {
            const std::size_t sign = text.rfind('=');
            const std::string time = text.substr(sign == std::string::npos ? 0 : sign + 1);
            const auto length = parseDuration(time.substr(time.starts_with('-') || time.starts_with('+') ? 1 : 0));
            const auto log = std::ranges::find_if(logs, [&](const std::string& one) {
                const QString name = pathArgument(text.substr(0, sign));
                return QFileInfo(pathArgument(one)) == QFileInfo(name) ||
                       QFileInfo(pathArgument(one)).fileName() == name;
            });
            if (!length || (sign != std::string::npos && log == logs.end()))
                throw UsageError(tr("--offset %1 needs one of the logs and a time, like --offset 'frames.csv=-1.5s'.")
                                     .arg(QString::fromStdString(text)));
            all.at(sign == std::string::npos ? all.size() - 1 : log - logs.begin()) =
                time.starts_with('-') ? -*length : *length;
        }
        return all;
    }

    Imported read() const
    {
        ImportOptions options = logOptions.value();
        const std::vector<Duration> shifts = checkedOffsets();
        for (const std::string& log : logs)
            output.pathOtherThan(pathArgument(log));
        // Finds out before a long import that the output cannot be written.
        {
            const PendingFile trial(output.path(), output.overwrite());
        }

        bool goesOn = true;
        QObject listener;
        onStopSignal(listener, [&] { goesOn = false; });
        options.progress = [&goesOn, show = importProgressLine()](double share) {
            QCoreApplication::processEvents();
            return show(share) && goesOn;
        };
        QStringList paths;
        std::ranges::transform(logs, std::back_inserter(paths), &pathArgument);
        std::vector<MergedFile> files;
        files.reserve(logs.size());
        for (Imported& log : importFiles(paths, options))
            files.push_back({paths[std::ssize(files)], std::move(log), shifts[files.size()]});
        Imported merged = mergeFiles(files, options.progress);
        stopListeningToSignals();
        if (!goesOn)
            throw ImportCancelled();
        anonymity.applyTo(merged.saved.session);
        merged.save(output.path(), output.overwrite());
        return merged;
    }

    int run() const
    {
        const Imported imported = read();
        printCaveats(imported.saved);
        const Session& session = imported.saved.session;
        printMessage(tr("Imported %1 to %2.").arg(describeLength(session, session.range()), output.path()));
        return Success;
    }
};

} // namespace

Command addImportCommand(CLI::App& program)
{
    const auto request = std::make_shared<ImportRequest>();
    CLI::App* parser = program.add_subcommand("import", "Turn other tools' logs, or saved streams, into one session");
    parser->add_option("LOG", request->logs, "Logs, saved streams (.jsonl) or sessions")->type_name("")->required();
    request->output.addTo(*parser, "The session to write (.ctop)")->required();
    parser
        ->add_option("--offset", request->offsets,
                     "Move a log later by T, or earlier by -T; the last log if none\nis named; repeatable")
        ->type_name("[LOG=]T")
        ->allow_extra_args(false);
    request->anonymity.addTo(*parser);
    request->logOptions.addTo(*parser);
    parser->footer(importFooter);
    return {parser, Command::Needs::Console, [request](const QStringList&) { return request->run(); }};
}

} // namespace countertop
