#include "acquisition/core/CounterPatterns.h"
#include "app/commands/Command.h"
#include "app/console/Console.h"
#include "app/options/CounterOptions.h"
#include "app/options/SourceOptions.h"
#include "models/base/Error.h"
#include "models/base/TextTable.h"
#include "models/base/Wording.h"
#include "models/export/CounterJson.h"
#include "models/view/SlotUse.h"

namespace countertop {
namespace {

constexpr auto explainFooter = R"(Examples:
  countertop explain power/cpu
  countertop explain --hardware netburst perf/instr_retired:NBOGUSNTAG:u --with perf/uops_retired:NBOGUS)";

struct Explain {
    Q_DECLARE_TR_FUNCTIONS(countertop::Explain)

public:
    SourceOptions sources;
    AbsentHardwareOption absent;
    std::string id;
    std::vector<std::string> companions;
    bool asJson = false;

    int run() const
    {
        if (const std::unique_ptr<EventLibrary> library = absent.library()) {
            const Explanation explanation = explainOne(*library, id);
            Catalogue all;
            Selection together{all.add(explanation.counter)};
            for (const std::string& other : companions)
                together.push_back(all.add(explainOne(*library, other).counter));
            judge(all, together, library.get());
            print({}, explanation);
            return Success;
        }
        std::vector<std::string> ids{id};
        ids.insert(ids.end(), companions.begin(), companions.end());
        Hardware hardware = sources.hardware({ids, {}});
        const std::unique_ptr<EventLibrary> library = hardware.makeEventLibrary ? hardware.makeEventLibrary() : nullptr;
        Sampler sampler(std::move(hardware));
        Links links(sampler);
        sources.connect(links, links, false);
        passOnWishes(sampler, ids);
        const std::shared_ptr<const Catalogue> catalogue = sampler.catalogue();
        if (!companions.empty())
            judge(*catalogue, countersOf(*catalogue, ids), library.get());
        print(*catalogue, explainOn(*catalogue, library.get()));
        return Success;
    }

    /// The part before the first slash may be left out, as in the tables of the hardware's maker.
    static Explanation explainOne(const EventLibrary& library, std::string typed)
    {
        if (const std::vector<Counter> events = library.events();
            typed.find('/') == std::string::npos && !events.empty())
            typed.insert(0, events.front().id.text().substr(0, events.front().id.text().find('/') + 1));
        auto explained = library.explain(CounterId(typed));
        if (const Problem* problem = std::get_if<Problem>(&explained))
            throw UsageError(translated(*problem));
        return std::get<Explanation>(std::move(explained));
    }

    static Selection countersOf(const Catalogue& catalogue, const std::vector<std::string>& ids)
    {
        Selection counters;
        for (const std::string& one : ids) {
            const std::optional<CounterIndex> counter = catalogue.find(CounterId(one));
            if (!counter)
                throwNoMatch(catalogue, one);
            counters.push_back(*counter);
        }
        return counters;
    }

    /// Says whether they can be counted at the same time.
    void judge(const Catalogue& catalogue, Selection counters, const EventLibrary* library) const
    {
        if (companions.empty())
            return;
        std::ranges::sort(counters);
        counters.erase(std::ranges::unique(counters).begin(), counters.end());
        std::vector<CounterId> ids(counters.size());
        std::ranges::transform(counters, ids.begin(), [&](CounterIndex one) { return catalogue[one].id; });
        if (const std::optional<Problem> conflict = library != nullptr ? library->conflictAmong(ids) : std::nullopt)
            throw UsageError(translated(*conflict));
        for (const CounterIndex counter : counters) {
            if (const SlotUse use = slotUseOf(catalogue, {counter}, counters).value_or(SlotUse()); use.takeTurns) {
                printMessage(
                    tr("%1 of these do not fit into the %2 slots of %3 at once, so they take turns and are estimates.")
                        .arg(QString::number(use.wanted), QString::number(use.slotCount),
                             translated(catalogue[counter].group)));
                return;
            }
        }
        printMessage(tr("Nothing keeps these %1 from being counted together.").arg(counters.size()));
    }

    Explanation explainOn(const Catalogue& catalogue, const EventLibrary* library) const
    {
        const std::optional<CounterIndex> offered = catalogue.find(CounterId(id));
        const bool isInLibrary =
            library != nullptr && std::holds_alternative<Explanation>(library->explain(CounterId(id)));
        if (!offered && !isInLibrary)
            throwNoMatch(catalogue, id);
        Explanation explanation = isInLibrary ? explainOne(*library, id) : Explanation();
        if (offered)
            explanation.counter = catalogue[*offered];
        else if (const Refusal* refusal = catalogue.refusalOf(id))
            printMessage(tr("It cannot be counted here. %1").arg(translated(refusal->problem)));
        return explanation;
    }

    void print(const Catalogue& catalogue, const Explanation& explanation) const
    {
        if (asJson)
            printResult(explanationJson(catalogue, explanation));
        else
            printResult(text(explanation));
    }

    static QString text(const Explanation& explanation)
    {
        const Counter& counter = explanation.counter;
        std::vector<QStringList> facts{{tr("Name"), translated(counter.name)},
                                       {tr("Group"), translated(counter.group)},
                                       {tr("Kind"), QString::fromUtf8(kindName(counter.kind))},
                                       {tr("Unit"), QString::fromStdString(symbol(counter.plotted()))}};
        for (const auto& [key, value] : explanation.encoding) {
            const auto* bits = std::get_if<std::string>(&value);
            facts.push_back({QString::fromStdString(key), bits != nullptr
                                                              ? QString::fromStdString(*bits)
                                                              : QString::number(std::get<std::int64_t>(value))});
        }
        QString text = printable(QString::fromStdString(counter.id.text())) + '\n' +
                       printable(translated(counter.description)) + "\n\n" + formatTable(facts, 2);
        for (const RegisterImage& image : explanation.registers) {
            std::vector<QStringList> rows{
                {QString::fromStdString(image.name) + " = " + hexOf(image), tr("Bits"), tr("Value")}};
            for (const RegisterImage::Field& field : image.fields) {
                const QString value = field.bits > 4 ? "0x" + QString::number(valueOf(image, field), 16).toUpper()
                                                     : QString::number(valueOf(image, field));
                rows.push_back({"  " + translated(field.name), bitsOf(field), value});
            }
            text += '\n' + formatTable(rows, 1);
        }
        return text;
    }
};

} // namespace

Command addExplainCommand(CLI::App& program)
{
    const auto explain = std::make_shared<Explain>();
    CLI::App* parser = program.add_subcommand("explain", "Say what a counter means, and how an event is encoded");
    parser->add_option("ID", explain->id, "A counter's id, with any masks and modifiers")->type_name("")->required();
    explain->sources.addTo(*parser);
    explain->absent.addTo(*parser);
    parser
        ->add_option("--with", explain->companions, "Check that this event can be counted at the same time; repeatable")
        ->type_name("ID")
        ->allow_extra_args(false);
    parser->add_flag("--json", explain->asJson, "Print JSON");
    parser->footer(explainFooter);
    return {parser, Command::Needs::Console, [explain](const QStringList&) { return explain->run(); }};
}

} // namespace countertop
