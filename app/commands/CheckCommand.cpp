#include "app/commands/Command.h"
#include "app/console/Console.h"
#include "app/options/Options.h"
#include "app/options/SourceOptions.h"
#include "models/analysis/MachineJson.h"
#include "models/base/Error.h"
#include "models/check/MachineCheck.h"
#include "models/remote/Links.h"

#include <QEventLoop>
#include <QJsonArray>

namespace countertop {
namespace {

constexpr auto checkFooter =
    R"(It rests, loads one core and then all of this machine's, and says of each meter whether it
can be believed. Leave the machine alone meanwhile. The exit status is 1 if a check fails.

Examples:
  countertop check
  sudo countertop check --capture my-machine)";

struct CheckRequest {
    Q_DECLARE_TR_FUNCTIONS(countertop::CheckRequest)

public:
    SourceOptions sources;
    TimeOption duration;
    bool asJson = false;
    const CLI::Option* capture = nullptr;

    int run() const
    {
        const Duration length = duration.positiveValue().value_or(MachineCheck::usualLength);
        if (length < 300ms || length > 1h)
            throw UsageError(tr("%1 is out of range; choose from 300ms to 1h.").arg(duration.asTyped()));
        if (capture->count() > 0) {
            const QString folder = pathArgument(capture->as<std::string>());
            sources.capture(folder);
            printMessage(tr("Saved a capture in %1; 'countertop list --sysroot %1' replays it.").arg(folder));
        }

        Sampler sampler(sources.hardware({}));
        Links links(sampler);
        sources.connect(links, links, false);
        sampler.setInterval(MachineCheck::interval);
        sampler.select(countersToCheck(*sampler.catalogue()));
        const auto check = std::make_unique<MachineCheck>(sampler, length);
        links.release();

        QEventLoop loop;
        std::vector<Finding> findings;
        QObject::connect(check.get(), &MachineCheck::progressed, &loop, [](const QString& doing, int percent) {
            printProgress(QString("%1 % %2").arg(percent, 3).arg(doing));
        });
        QObject::connect(check.get(), &MachineCheck::finished, &loop, [&](const std::vector<Finding>& found) {
            findings = found;
            loop.quit();
        });
        loop.exec();
        printProgress({});

        if (asJson)
            printResult(json(check->catalogue(), findings));
        else
            printResult(findingsAsText(check->catalogue(), findings));
        return std::ranges::count(findings, Finding::Verdict::Failed, &Finding::verdict) > 0 ? Failure : Success;
    }

    static QJsonObject json(const Catalogue& catalogue, std::span<const Finding> findings)
    {
        QJsonArray checks;
        for (const auto& [counter, verdict, text] : findings) {
            const QJsonValue passed =
                verdict == Finding::Verdict::Unknown ? QJsonValue() : QJsonValue(verdict == Finding::Verdict::Passed);
            checks.append(QJsonObject{
                {"counter", QString::fromStdString(counter.text())}, {"passed", passed}, {"finding", text}});
        }
        QJsonObject json = machinesJson(catalogue);
        json["checks"] = checks;
        return json;
    }
};

} // namespace

Command addCheckCommand(CLI::App& program)
{
    const auto request = std::make_shared<CheckRequest>();
    CLI::App* parser = program.add_subcommand("check", "Find out whether this machine's meters can be believed");
    request->duration.addTo(*parser, "--duration", "How long it takes in all. Default: 30s");
    parser->add_flag("--json", request->asJson, "Print JSON");
    request->sources.addTo(*parser);
    request->capture = parser->add_option("--capture")
                           ->description("Also save the files that the sources read, without serial "
                                         "numbers,\naddresses and names, as a folder for --sysroot")
                           ->type_name("DIR")
                           ->excludes("--demo", "--connect");
    parser->footer(checkFooter);
    return {parser, Command::Needs::Console, [request](const QStringList&) { return request->run(); }};
}

} // namespace countertop
