#include "acquisition/core/CounterPatterns.h"
#include "app/commands/Command.h"
#include "app/console/Console.h"
#include "app/options/CounterOptions.h"
#include "app/options/LogOptions.h"
#include "app/options/OpenCandidates.h"
#include "app/options/VerdictOptions.h"
#include "models/base/Error.h"
#include "models/base/TextTable.h"
#include "models/compare/RunsCsv.h"
#include "models/compare/Verdicts.h"
#include "ui/features/report/ComparisonReport.h"

namespace countertop {
namespace {

constexpr auto compareFooter =
    R"(It compares each counter's total, or its mean if it has no total. Where both files hold
repeated runs of 'countertop run', Welch's test tells a change from noise. Three or more
candidates are ranked. One file alone must hold several commands or named ranges.

Examples:
  countertop compare before.ctop after.ctop
  countertop compare sweep.ctop --by duration -o sweep.html
  countertop compare main.ctop branch.ctop --markdown --fail-above power/cpu=5)";

struct CompareRequest {
    Q_DECLARE_TR_FUNCTIONS(countertop::CompareRequest)

public:
    std::vector<std::string> paths;
    std::vector<std::string> ranges;
    std::optional<std::string> command;
    CounterOptions counters;
    LogOptions logs;
    VerdictOptions results;
    OutputOptions output;
    AnonymousFlag anonymity;

    int run() const
    {
        const std::vector<Budget> budgets = results.budgets();
        CandidateChoice choice{chosenCommand(), {}};
        std::ranges::transform(ranges, std::back_inserter(choice.ranges), &QString::fromStdString);
        if (output.isGiven())
            HtmlPage::checkName(output.path());

        const OpenCandidates open(paths, logs, counters, choice, anonymity);
        check(open.candidates, budgets);
        Verdicts verdicts(open.candidates, open.ids, counters.isGiven() ? MinorFigures::Show : MinorFigures::Omit,
                          results.by());
        if (const QStringList incomplete = open.printCaveats(); !budgets.empty() && !incomplete.isEmpty())
            throw Error(tr("%1 is not a whole recording, so it can meet no budget; record it to its end.")
                            .arg(incomplete.first()));
        verdicts.judge(budgets);
        if (output.isGiven())
            writePage(verdicts);
        show(verdicts, open);
        return reportBrokenBudgets(verdicts.outcomes(), results.form()) ? OverBudget : Success;
    }

private:
    std::optional<qsizetype> chosenCommand() const
    {
        if (!command)
            return std::nullopt;
        for (qsizetype one = 0; one < mostCandidates; ++one) {
            if (letterOf(one) == QString::fromStdString(*command).toUpper())
                return one;
        }
        throw UsageError(tr("--command takes the letter that 'countertop run' gave a command, such as B."));
    }

    void check(std::span<const Candidate> candidates, std::span<const Budget> budgets) const
    {
        if (candidates.size() < 2)
            throw UsageError(tr("%1 holds neither the runs of several commands nor several named ranges; give a second "
                                "session to compare it with.")
                                 .arg(QString::fromStdString(paths.front())));
        if (!budgets.empty() && candidates.size() > std::max<std::size_t>(paths.size(), 2))
            throw UsageError(
                tr("A file holds several candidates; say with --command or --range which ones the budget is for."));
        for (const Budget& budget : budgets) {
            const auto lacksIt = [&](const Candidate& side) {
                return matchPatterns(side.session->catalogue(), {&budget.pattern, 1}).counters.empty();
            };
            if (budget.isOnCounters() && std::ranges::all_of(candidates, lacksIt))
                throwNoMatch(candidates.front().session->catalogue(), budget.pattern);
        }
    }

    void writePage(const Verdicts& verdicts) const
    {
        for (const std::string& path : paths)
            output.pathOtherThan(pathArgument(path));
        const Comparison& pair = verdicts.comparisons().front();
        const HtmlPage page =
            verdicts.ranking()
                ? rankingReport(*verdicts.ranking(), verdicts.outcomes())
                : comparisonReport(pair,
                                   Overlay::of(pair, alignmentsOf(pair.a()).front(), alignmentsOf(pair.b()).front()),
                                   verdicts.outcomes());
        page.save(output.path(), output.overwrite());
    }

    static QJsonObject jsonOf(const Verdicts& verdicts)
    {
        const QJsonArray comparisons = verdicts.json();
        QJsonObject json = comparisons.first().toObject();
        if (const std::optional<Ranking>& ranking = verdicts.ranking()) {
            json["ranking"] = ranking->json();
            json["comparisons"] = comparisons;
            json["warnings"] = QJsonArray::fromStringList(ranking->warnings());
            json["simulated"] = ranking->isSimulated();
        }
        return json;
    }

    static QString textOf(const Verdicts& verdicts)
    {
        if (verdicts.ranking())
            return verdicts.text();
        const Comparison& pair = verdicts.comparisons().front();
        QString sides;
        for (const qsizetype side : {0, 1})
            sides += pair.letters()[side] + ": " + printable(pair.sides()[side]) + '\n';
        return sides + '\n' + verdicts.text();
    }

    void show(const Verdicts& verdicts, const OpenCandidates& open) const
    {
        using enum VerdictOptions::Form;
        if (results.form() == Json)
            printResult(jsonOf(verdicts));
        else if (results.form() == Csv)
            printResult(runsAsCsv(open.candidates, open.ids));
        else
            printResult(results.form() == Markdown ? verdicts.markdown() : textOf(verdicts));
        const QStringList warnings = verdicts.sheet().warnings;
        for (const QString& warning : verdicts.ranking() ? firstWarningsOf(warnings) : warnings)
            printMessage(warning);
    }
};

} // namespace

Command addCompareCommand(CLI::App& program)
{
    const auto request = std::make_shared<CompareRequest>();
    CLI::App* parser =
        program.add_subcommand("compare", "Tell how each counter changed from session A to B, or rank many");
    parser->add_option("FILE", request->paths, "Sessions or other tools' logs; the first is from before the change")
        ->type_name("")
        ->required();
    request->counters.addTo(*parser, "all in common");
    parser
        ->add_option_function<std::string>(
            "--command", [&command = request->command](const std::string& text) { command = text; },
            "Of a file with several commands, the one to take; of one file alone,\nagainst A. Default: all")
        ->type_name("LETTER");
    parser->add_option("--range", request->ranges, "Take the ranges of this name from each file; repeatable")
        ->type_name("NAME")
        ->allow_extra_args(false)
        ->excludes("--command");
    request->results.addTo(*parser);
    const CLI::Option* page = request->output.addTo(*parser, "Also write a page with plots (.html)");
    request->anonymity.addTo(*parser);
    request->logs.addTo(*parser);
    parser->footer(compareFooter);
    return {parser, Command::Needs::Console, [request](const QStringList&) { return request->run(); }, false, page};
}

} // namespace countertop
