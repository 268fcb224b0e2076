#include "acquisition/core/DefaultSelection.h"
#include "app/commands/Command.h"
#include "app/console/Console.h"
#include "app/options/SourceOptions.h"
#include "models/analysis/MachineJson.h"
#include "models/base/Error.h"
#include "models/base/TextTable.h"
#include "models/base/Wording.h"
#include "models/dashboard/CounterOrder.h"
#include "models/export/CounterJson.h"

#include <QJsonArray>

namespace countertop {
namespace {

struct List {
    Q_DECLARE_TR_FUNCTIONS(countertop::List)

public:
    SourceOptions sources;
    AbsentHardwareOption absent;
    bool showsEvents = false;
    bool asJson = false;

    int run() const
    {
        if (const std::unique_ptr<EventLibrary> library = absent.library()) {
            printEvents(*library);
        } else if (showsEvents) {
            const Hardware hardware = sources.hardware({});
            if (!hardware.makeEventLibrary)
                throw UsageError(tr("Only a local Linux machine can list its events; leave out --connect and --demo."));
            printEvents(*hardware.makeEventLibrary());
        } else {
            Sampler sampler(sources.hardware({}));
            Links links(sampler);
            sources.connect(links, links, false);
            if (asJson)
                printResult(json(*sampler.catalogue()));
            else
                printResult(text(*sampler.catalogue()));
        }
        return Success;
    }

    void printEvents(const EventLibrary& library) const
    {
        QJsonArray counters;
        std::vector<QStringList> rows{{tr("Event"), tr("Description")}};
        for (const Counter& event : library.events()) {
            counters.append(counterJson({}, event));
            rows.push_back({QString::fromStdString(event.id.text()), translated(event.description)});
        }
        if (asJson) {
            printResult(QJsonObject{{"sources", QJsonArray()}, {"counters", counters}});
            return;
        }
        printResult(printable(translated(library.name())) + "\n\n" + formatTable(rows, 2) + '\n' +
                    tr("'countertop explain' shows an event's masks, modifiers and encoding.") + '\n');
    }

    static QJsonObject json(const Catalogue& catalogue)
    {
        QJsonArray sources;
        for (const Source& source : catalogue.sources)
            sources.append(sourceJson(catalogue, source));
        QJsonArray counters;
        const Selection defaults = defaultSelection(catalogue);
        for (const CounterIndex index : inDashboardOrder(catalogue, catalogue.all())) {
            QJsonObject counter = counterJson(catalogue, catalogue[index]);
            counter["default"] = std::ranges::count(defaults, index) > 0;
            counters.append(counter);
        }
        QJsonObject json = machinesJson(catalogue);
        json["sources"] = sources;
        json["counters"] = counters;
        return json;
    }

    static QString text(const Catalogue& catalogue)
    {
        std::vector<QStringList> rows{{"", tr("Counter"), tr("Unit"), tr("Group"), tr("Name")}};
        QStringList readyGroups;
        const Selection defaults = defaultSelection(catalogue);
        for (const CounterIndex index : inDashboardOrder(catalogue, catalogue.all())) {
            const Counter& counter = catalogue[index];
            rows.push_back({std::ranges::count(defaults, index) > 0 ? "*" : "",
                            QString::fromStdString(counter.id.text()),
                            QString::fromStdString(symbol(counter.plotted())), translated(counter.group),
                            translated(counter.name)});
            for (const std::string& set : counter.sets)
                readyGroups << QString::fromStdString(idOnHost(counter.host, "group:" + set).text());
        }
        readyGroups.removeDuplicates();

        QString text = describeEach(catalogue) + '\n';
        if (catalogue.size() == 0)
            text += tr("No counter can be read.") + '\n';
        else
            text += formatTable(rows, rows.front().size()) + '\n' + tr("* is recorded by default.") + '\n';
        if (!readyGroups.isEmpty())
            text += printable(tr("Ready groups for --counters: %1.").arg(readyGroups.join(", "))) + '\n';
        for (const Source& source : catalogue.sources) {
            if (source.problem) {
                text +=
                    '\n' +
                    tr("%1: unavailable").arg(printable(onMachine(translated(source.name), catalogue, source.host))) +
                    "\n  " + printable(translated(source.problem->reason)) + "\n  " +
                    printable(translated(source.problem->remedy)) + '\n';
            }
        }
        return text;
    }
};

} // namespace

Command addListCommand(CLI::App& program)
{
    const auto list = std::make_shared<List>();
    CLI::App* parser =
        program.add_subcommand("list", "Show the counters of a machine, and why any source is unavailable");
    list->sources.addTo(*parser);
    list->absent.addTo(*parser);
    parser->add_flag("--events", list->showsEvents, "Show instead every event that --counters can ask for");
    parser->add_flag("--json", list->asJson, "Print JSON");
    return {parser, Command::Needs::Console, [list](const QStringList&) { return list->run(); }};
}

} // namespace countertop
