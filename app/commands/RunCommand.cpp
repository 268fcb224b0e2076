#include "acquisition/core/CounterPatterns.h"
#include "app/commands/Command.h"
#include "app/console/Console.h"
#include "app/console/Platform.h"
#include "app/options/AnonymousFlag.h"
#include "app/options/MeasuringSetup.h"
#include "app/options/PlanOptions.h"
#include "app/options/ProcessFlags.h"
#include "app/options/SamplingOptions.h"
#include "app/options/SpanOptions.h"
#include "app/options/StacksFlag.h"
#include "app/options/VerdictOptions.h"
#include "models/base/Error.h"
#include "models/compare/RunResults.h"
#include "models/live/CommandRunner.h"
#include "models/live/MarkInbox.h"

#include <QEventLoop>

#include <CLI/Validators.hpp>

namespace countertop {
namespace {

constexpr auto runFooter =
    R"(Counters are read at each run's very start and end. Several commands take turns. Two are
then compared, and more are ranked. A command that fails stops all runs. Ctrl-C stops them
too, and shows those that were finished.

Examples:
  countertop run --repeat 10 --warmup 1 -o before.ctop -- ./encode clip.mp4
  countertop run --prepare 'make clean' --cool-down 5s -c 'make -j2' -c 'make -j8'
  countertop run -P level 1 9 --precision 2 -o gzip.ctop -c 'gzip -{level} < data')";

struct RunRequest {
    Q_DECLARE_TR_FUNCTIONS(countertop::RunRequest)

public:
    SamplingOptions sampling;
    ScopeOption scope;
    ProcessFlags processes;
    SpanOptions spans;
    StacksFlag stacks;
    OutputOptions output;
    VerdictOptions results;
    PlanOptions planning;
    AnonymousFlag anonymity;

    int run(const QStringList& command) const
    {
        RunPlan plan = planning.planFor(command);
        plan.by = results.by();
        plan.spans = spans.sources(true);
        plan.stacks = stacks.target(sampling, true);
        if (!results.budgets().empty() && plan.entries.size() < 2)
            throw UsageError(tr("--fail-above needs something to compare with; give two commands with -c, or save "
                                "the runs with -o for 'countertop compare'."));
        if (output.isGiven())
            checkOutput();
        MeasuringSetup setup(sampling, scope.scope(true));
        checkJudgedCounters(setup);

        // With --prepare, not all of this program's children are the command.
        processes.applyTo(setup.sampler(), planning.hasPreparations() ? QString() : command.value(0, "sh"));
        std::optional<SessionMirror> file;
        CommandRunner runner(plan, setup.sampler(), sampling.interval());
        const auto stopWithoutSources = [&] {
            if (!setup.sampler().hasLocalMachine() && setup.links().areAllOver())
                runner.failAfterThisTurn(tr("All streams have ended, so there is nothing left to measure with."));
        };
        QObject::connect(&setup.links(), &Links::stateChanged, &runner, stopWithoutSources);
        stopWithoutSources();
        setup.links().release();
        if (output.isGiven())
            runner.keepUpToDate(
                file.emplace(output.path(), output.overwrite(), setup.selection(), sampling.interval()));
        if (const Dashboard& dashboard = sampling.counters.dashboard(); !dashboard.name.isEmpty())
            runner.edit({.attachments = {{Dashboard::attachmentName, dashboard.toJson()}}});
        const MarkInbox inbox([&](const SessionEdit& edit) {
            runner.edit(edit);
            return MarkOutcome::Recorded;
        });
        QEventLoop loop;
        runToEnd(runner, loop, plan.showsOutput);

        for (const QString& line : runner.failure())
            printMessage(line);
        if (runner.wasInterrupted())
            printMessage(tr("Interrupted. Finished runs: %1.").arg(runner.log().runs.size()));
        if (runner.log().runs.empty())
            return Failure;

        const std::shared_ptr<Session> session = runner.finishedSession(setup.selection());
        const bool isSaved = !file || finish(*file, *session);
        anonymity.applyTo(*session);
        if (!runner.failure().isEmpty())
            return Failure;
        const int status =
            show(RunResults(session, setup.selection(), minorFigures(), plan.by), runner.wasInterrupted());
        return setup.reportGapsOfLinks() || !isSaved ? Failure : status;
    }

private:
    /// For as long as the `loop` lives, Ctrl-C ends the runs and not the program.
    static void runToEnd(CommandRunner& runner, QEventLoop& loop, bool showsOutput)
    {
        onStopSignal(loop, [&runner] { runner.interrupt(); });
        QObject::connect(&runner, &CommandRunner::finished, &loop, &QEventLoop::quit);
        QObject::connect(&runner, &CommandRunner::fileFailed, &loop, [](const QString& why) {
            printMessage(why + ' ' + tr("The runs go on, and it is tried again after the last."));
        });
        QTimer progress;
        if (standardErrorIsTerminal() && !showsOutput) {
            QObject::connect(&progress, &QTimer::timeout, &progress, [&runner] { showProgress(runner); });
            QObject::connect(&runner, &CommandRunner::turnBegan, &progress, [&runner] { showProgress(runner); });
            progress.start(500ms);
        }
        runner.start();
        loop.exec();
        printProgress({});
    }

    static void showProgress(const CommandRunner& runner)
    {
        constexpr int barWidth = 24;
        const int filled = static_cast<int>(barWidth * runner.shareDone());
        printProgress(QString("█").repeated(filled) + QString("░").repeated(barWidth - filled) + "  " +
                      runner.progressText());
    }

    /// Hours of runs are not to be lost for a file that cannot be written, so this throws nothing.
    bool finish(SessionMirror& file, const Session& session) const
    {
        try {
            file.finish(session);
            anonymity.applyToFile(output.path());
        } catch (const Error& error) {
            printMessage(error.message());
            return false;
        }
        printMessage(tr("Saved the finished runs to %1.").arg(output.path()));
        return true;
    }

    MinorFigures minorFigures() const { return sampling.counters.isGiven() ? MinorFigures::Show : MinorFigures::Omit; }

    void checkOutput() const { const PendingFile trial(output.path(), output.overwrite()); }

    void checkJudgedCounters(MeasuringSetup& setup) const
    {
        const std::shared_ptr<const Catalogue> catalogue = setup.sampler().catalogue();
        std::vector<std::string> patterns;
        for (const Budget& budget : results.budgets())
            patterns.push_back(budget.pattern);
        if (!results.by().isEmpty())
            patterns.push_back(results.by().toStdString());
        for (const std::string& pattern : patterns) {
            const Selection matches = matchPatterns(*catalogue, {&pattern, 1}).counters;
            if (matches.empty() && !isFigureId(QString::fromStdString(pattern)))
                throwNoMatch(*catalogue, pattern);
            for (const CounterIndex counter : matches) {
                if (std::ranges::count(setup.selection(), counter) == 0)
                    throw UsageError(tr("%1 is to be judged but is not measured; add it to --counters.")
                                         .arg(QString::fromStdString((*catalogue)[counter].id.text())));
            }
        }
        if (const QString by = results.by();
            !by.isEmpty() && !isFigureId(by) && !catalogue->find(CounterId(by.toStdString())))
            throw UsageError(tr("--by takes one counter's id, and no pattern."));
    }

    int show(RunResults found, bool isPartial) const
    {
        const std::vector<Budget> budgets = results.budgets();
        std::optional<QString> unjudged;
        try {
            if (isPartial && !budgets.empty())
                throw Error(tr("Budgets are not checked on interrupted runs; let them finish."));
            found.judge(budgets);
        } catch (const Error& error) {
            unjudged = error.message();
        }

        if (results.form() == VerdictOptions::Form::Json)
            printResult(found.json());
        else if (results.form() == VerdictOptions::Form::Csv)
            printResult(found.csv());
        else
            printResult(results.form() == VerdictOptions::Form::Markdown ? found.markdown() : found.text());
        for (const QString& warning : firstWarningsOf(found.warnings()))
            printMessage(warning);
        if (unjudged)
            throw Error(*unjudged);
        return found.verdicts() && reportBrokenBudgets(found.verdicts()->outcomes(), results.form()) ? OverBudget
                                                                                                     : Success;
    }
};

} // namespace

Command addRunCommand(CLI::App& program)
{
    const auto request = std::make_shared<RunRequest>();
    CLI::App* parser = program.add_subcommand("run", "Measure what '-- COMMAND' costs, or which of several costs less");
    request->planning.addTo(*parser);
    request->output.addTo(*parser, "The session to write (.ctop), with each run as a named range");
    request->results.addTo(*parser);
    request->anonymity.addTo(*parser);
    request->sampling.addTo(*parser);
    request->scope.addTo(*parser);
    request->processes.addTo(*parser);
    request->spans.addTo(*parser);
    request->stacks.addTo(*parser);
    parser->footer(runFooter);
    return {parser, Command::Needs::Console, [request](const QStringList& command) { return request->run(command); },
            true};
}

} // namespace countertop
