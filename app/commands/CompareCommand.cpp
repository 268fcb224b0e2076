#include "acquisition/core/CounterPatterns.h"
#include "app/commands/Command.h"
#include "app/console/Console.h"
#include "app/options/BudgetOptions.h"
#include "app/options/CounterOptions.h"
#include "app/options/LogOptions.h"
#include "models/analysis/ComparisonText.h"
#include "models/base/Error.h"
#include "ui/features/report/ComparisonReport.h"

namespace countertop {
namespace {

constexpr auto compareFooter =
    R"(It compares each counter's total, or its mean if it has no total. Where both files hold
repeated runs of 'countertop run', Welch's test tells a change from noise. One file alone
must hold the runs of several commands.

Examples:
  countertop compare before.ctop after.ctop
  countertop compare main.ctop branch.ctop --markdown --fail-above power/cpu=5)";

struct CompareRequest {
    Q_DECLARE_TR_FUNCTIONS(countertop::CompareRequest)

public:
    std::string pathA;
    std::optional<std::string> pathB;
    std::optional<std::string> command;
    CounterOptions counters;
    LogOptions logs;
    BudgetOptions results;
    OutputOptions output;

    int run() const
    {
        const std::vector<Budget> budgets = results.budgets();
        const std::optional<qsizetype> chosen = chosenCommand();
        if (output.isGiven())
            HtmlPage::checkName(output.path());
        QStringList paths{pathArgument(pathA)};
        if (pathB)
            paths << pathArgument(*pathB);
        std::vector<Imported> files = logs.open(paths);
        std::vector<CounterId> ids;
        const std::shared_ptr<SavedSession> a = prepare(pathA, std::move(files.front().saved), ids);
        const std::shared_ptr<SavedSession> b = pathB ? prepare(*pathB, std::move(files.back().saved), ids) : nullptr;
        if (!pathB && !chosen && !budgets.empty() && RunLog::of(a->session).commands.size() > 2)
            throw UsageError(tr("%1 holds more than two commands; say with --command which one the budget is for.")
                                 .arg(QString::fromStdString(pathA)));
        const auto named = [](const std::string& path, const std::shared_ptr<SavedSession>& saved) {
            return NamedSession{QString::fromStdString(path), {saved, &saved->session}};
        };
        const auto [first, second] =
            candidatesOf(named(pathA, a), pathB ? std::optional(named(*pathB, b)) : std::nullopt, chosen);
        const Comparison comparison =
            compareAmongRivals(first, second, ids, counters.isGiven() ? MinorFigures::Show : MinorFigures::Omit);
        for (const Budget& budget : budgets) {
            const auto lacksIt = [&](const Candidate& side) {
                return matchPatterns(side.session->catalogue(), {&budget.pattern, 1}).counters.empty();
            };
            if (!budget.isOnDuration() && lacksIt(comparison.a()) && lacksIt(comparison.b()))
                throwNoMatch(a->session.catalogue(), budget.pattern);
        }
        warnOf(pathA, *a, !budgets.empty());
        if (pathB)
            warnOf(*pathB, *b, !budgets.empty());
        const std::vector<Budget::Outcome> outcomes = judgeAll(budgets, comparison);

        if (output.isGiven())
            writePage(comparison, outcomes);
        show(comparison, outcomes);
        return reportBrokenBudgets(outcomes, results.form()) ? OverBudget : Success;
    }

private:
    std::optional<qsizetype> chosenCommand() const
    {
        if (!command)
            return std::nullopt;
        for (qsizetype one = 0; one < mostCommands; ++one) {
            if (letterOf(one) == QString::fromStdString(*command).toUpper())
                return one;
        }
        throw UsageError(tr("--command takes the letter that 'countertop run' gave a command, such as B."));
    }

    /// Adds the counters that the options choose to `ids`.
    std::shared_ptr<SavedSession> prepare(const std::string& path, SavedSession opened,
                                          std::vector<CounterId>& ids) const
    {
        auto saved = std::make_shared<SavedSession>(std::move(opened));
        try {
            for (const CounterIndex counter : counters.applyTo(saved->session)) {
                if (counters.isGiven())
                    ids.push_back(saved->session.catalogue()[counter].id);
            }
        } catch (const UsageError& error) {
            throw UsageError(QString::fromStdString(path) + ": " + error.message());
        }
        return saved;
    }

    void writePage(const Comparison& comparison, std::span<const Budget::Outcome> outcomes) const
    {
        output.pathOtherThan(pathArgument(pathB.value_or(pathA)));
        const Overlay overlay =
            Overlay::of(comparison, alignmentsOf(comparison.a()).front(), alignmentsOf(comparison.b()).front());
        comparisonReport(comparison, overlay, outcomes)
            .save(output.pathOtherThan(pathArgument(pathA)), output.overwrite());
    }

    void show(const Comparison& comparison, std::span<const Budget::Outcome> outcomes) const
    {
        if (results.form() == BudgetOptions::Form::Json)
            printResult(comparisonJson(comparison, outcomes));
        else if (results.form() == BudgetOptions::Form::Markdown)
            printResult(comparisonMarkdown(comparison, outcomes));
        else
            printResult(comparisonText(comparison, outcomes));
        for (const QString& warning : comparison.warnings())
            printMessage(warning);
    }

    static void warnOf(const std::string& path, const SavedSession& saved, bool hasBudgets)
    {
        for (const QString& caveat : caveats(saved))
            printMessage(QString::fromStdString(path) + ": " + caveat);
        if (hasBudgets && (saved.state != RecordingState::Finished || saved.session.damagedBlocks() > 0))
            throw Error(tr("%1 is not a whole recording, so it can meet no budget; record it to its end.")
                            .arg(QString::fromStdString(path)));
    }
};

} // namespace

Command addCompareCommand(CLI::App& program)
{
    const auto request = std::make_shared<CompareRequest>();
    CLI::App* parser = program.add_subcommand("compare", "Tell how each counter changed from session A to session B");
    parser->add_option("A", request->pathA, "The session, or another tool's log, from before the change")
        ->type_name("")
        ->required();
    parser
        ->add_option_function<std::string>(
            "B", [&path = request->pathB](const std::string& text) { path = text; }, "The one from after it")
        ->type_name("");
    request->counters.addTo(*parser, "all in common");
    parser
        ->add_option_function<std::string>(
            "--command", [&command = request->command](const std::string& text) { command = text; },
            "Of a file with several commands, the one to take. Default for\none file alone: B, against A")
        ->type_name("LETTER");
    request->results.addTo(*parser);
    const CLI::Option* page = request->output.addTo(*parser, "Also write a page with the plots overlaid (.html)");
    request->logs.addTo(*parser);
    parser->footer(compareFooter);
    return {parser, Command::Needs::Console, [request](const QStringList&) { return request->run(); }, false, page};
}

} // namespace countertop
