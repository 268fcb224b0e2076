#include "acquisition/core/DefaultSelection.h"
#include "acquisition/sampling/Sampler.h"
#include "app/Command.h"
#include "app/Console.h"
#include "app/Options.h"
#include "models/export/MachineJson.h"
#include "models/text/TextTable.h"
#include "models/text/Wording.h"
#include "models/view/PlotPlan.h"

#include <QJsonArray>

namespace countertop {
namespace {

struct List {
    Q_DECLARE_TR_FUNCTIONS(countertop::List)

public:
    SourceOptions sources;
    bool asJson = false;

    int run() const
    {
        Sampler sampler(sources.hardware());
        Links links(sampler);
        sources.connect(links, links, false);
        if (asJson)
            printResult(json(*sampler.catalogue()));
        else
            printResult(text(*sampler.catalogue()));
        return Success;
    }

    static QString english(const Phrase& phrase) { return QString::fromStdString(phrase.english()); }

    static QJsonObject json(const Catalogue& catalogue)
    {
        QJsonArray sources;
        for (const Source& source : catalogue.sources) {
            sources.append(QJsonObject{{"id", QString::fromStdString(source.id)},
                                       {"name", english(source.name)},
                                       {"host", hostOf(catalogue, source.host)},
                                       {"available", !source.problem},
                                       {"reason", source.problem ? english(source.problem->reason) : QJsonValue()},
                                       {"remedy", source.problem ? english(source.problem->remedy) : QJsonValue()}});
        }

        QJsonArray counters;
        const Selection defaults = defaultSelection(catalogue);
        for (const CounterIndex index : inDashboardOrder(catalogue, catalogue.all())) {
            const Counter& counter = catalogue[index];
            counters.append(QJsonObject{
                {"id", QString::fromStdString(counter.id.text())},
                {"name", english(counter.name)},
                {"description", english(counter.description)},
                {"group", english(counter.group)},
                {"source", QString::fromStdString(counter.source)},
                {"host", hostOf(catalogue, counter.host)},
                {"kind", QString::fromUtf8(kindName(counter.kind))},
                {"unit", QString::fromUtf8(symbol(counter.unit))},
                {"plotted_unit", QString::fromStdString(symbol(counter.plotted()))},
                {"contained_in",
                 counter.containedIn ? QString::fromStdString(counter.containedIn->text()) : QJsonValue()},
                {"limit_of", counter.limitOf ? QString::fromStdString(counter.limitOf->text()) : QJsonValue()},
                {"default", std::ranges::count(defaults, index) > 0}});
        }
        QJsonObject json = machinesJson(catalogue);
        json["sources"] = sources;
        json["counters"] = counters;
        return json;
    }

    static QString text(const Catalogue& catalogue)
    {
        std::vector<QStringList> rows{{"", tr("Counter"), tr("Unit"), tr("Group"), tr("Name")}};
        const Selection defaults = defaultSelection(catalogue);
        for (const CounterIndex index : inDashboardOrder(catalogue, catalogue.all())) {
            const Counter& counter = catalogue[index];
            rows.push_back(
                {std::ranges::count(defaults, index) > 0 ? "*" : "", QString::fromStdString(counter.id.text()),
                 QString::fromStdString(symbol(counter.plotted())), worded(counter.group), worded(counter.name)});
        }

        QString text = describeEach(catalogue) + '\n';
        if (catalogue.size() == 0)
            text += tr("No counter can be read.") + '\n';
        else
            text += formatTable(rows, rows.front().size()) + '\n' + tr("* is recorded by default.") + '\n';
        for (const Source& source : catalogue.sources) {
            if (source.problem) {
                text += '\n' +
                        tr("%1: unavailable").arg(printable(onMachine(worded(source.name), catalogue, source.host))) +
                        "\n  " + printable(worded(source.problem->reason)) + "\n  " +
                        printable(worded(source.problem->remedy)) + '\n';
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
    parser->add_flag("--json", list->asJson, "Print JSON");
    return {parser, Command::Needs::Console, [list](const QStringList&) { return list->run(); }};
}

} // namespace countertop
