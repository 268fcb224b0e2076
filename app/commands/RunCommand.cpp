#include "acquisition/core/CounterPatterns.h"
#include "app/commands/Command.h"
#include "app/console/Console.h"
#include "app/console/Platform.h"
#include "app/options/BudgetOptions.h"
#include "app/options/MeasuringSetup.h"
#include "app/options/ProcessFlags.h"
#include "app/options/SamplingOptions.h"
#include "models/analysis/RunResults.h"
#include "models/base/Error.h"
#include "models/base/TimeText.h"
#include "models/live/CommandRunner.h"
#include "models/live/MarkInbox.h"
#include "models/remote/Shell.h"

#include <QEventLoop>

#include <CLI/Validators.hpp>

namespace countertop {
namespace {

constexpr auto runFooter =
    R"(Counters are read at each run's very start and end. Several commands take turns, and each
is then compared with the first. A command that fails stops all runs. Ctrl-C stops them
too, and shows those that were finished.

Examples:
  countertop run --repeat 10 --warmup 1 -o before.ctop -- ./encode clip.mp4
  countertop run --prepare 'make clean' --cool-down 5s -c 'make -j2' -c 'make -j8')";

constexpr int repeatedRuns = 10;
constexpr int mostRepeats = 100'000;

struct RunRequest {
    Q_DECLARE_TR_FUNCTIONS(countertop::RunRequest)

public:
    SamplingOptions sampling;
    ScopeOption scope;
    ProcessFlags processes;
    OutputOptions output;
    BudgetOptions results;
    TimeOption coolDown;
    TimeOption baseline;
    std::vector<std::string> shellCommands;
    std::vector<std::string> preparations;
    int repeats = 0;
    int warmups = 0;
    bool showsOutput = false;

    int run(const QStringList& command) const
    {
        const CommandRunner::Plan plan = planFor(command);
        if (!results.budgets().empty() && plan.entries.size() < 2)
            throw UsageError(tr("--fail-above needs something to compare with; give two commands with -c, or save "
                                "the runs with -o for 'countertop compare'."));
        if (output.isGiven())
            checkOutput();
        MeasuringSetup setup(sampling, scope.scope(true));
        checkBudgets(setup);
        const std::shared_ptr<const Catalogue> before = setup.sampler().catalogue();

        // With --prepare, not all of this program's children are the command.
        processes.applyTo(setup.sampler(), preparations.empty() ? command.value(0, "sh") : QString());
        std::optional<SessionMirror> file;
        CommandRunner runner(plan, setup.sampler(), setup.links(), sampling.interval());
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
        runToEnd(runner, loop);

        const auto session = std::make_shared<Session>(runner.session());
        for (const QString& line : runner.failure())
            printMessage(line);
        if (runner.wasInterrupted())
            printMessage(tr("Interrupted. Finished runs: %1.").arg(runner.log().runs.size()));
        if (runner.lostSamples() > 0)
            printMessage(tr("%1 samples were lost, and are gaps; try a longer interval.").arg(runner.lostSamples()));
        if (runner.log().runs.empty())
            return Failure;

        RunResults::noteLiveWarnings(session, setup.selection(), *before);
        const bool isSaved = !file || finish(*file, *session);
        if (!runner.failure().isEmpty())
            return Failure;
        const int status = show(RunResults(session, setup.selection(), minorFigures()), runner.wasInterrupted());
        return setup.reportGapsOfLinks() || !isSaved ? Failure : status;
    }

private:
    /// For as long as the `loop` lives, Ctrl-C ends the runs and not the program.
    void runToEnd(CommandRunner& runner, QEventLoop& loop) const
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
        QString line =
            QString("█").repeated(filled) + QString("░").repeated(barWidth - filled) + "  " + runner.activity();
        if (const std::optional<Duration> left = runner.timeLeft())
            line += ", " +
                    tr("about %1 left").arg(formatLength(std::max(std::chrono::ceil<std::chrono::seconds>(*left), 1s)));
        printProgress(line);
    }

    /// Hours of runs are not to be lost for a file that cannot be written, so this throws nothing.
    bool finish(SessionMirror& file, const Session& session) const
    {
        try {
            file.finish(session);
        } catch (const Error& error) {
            printMessage(error.message());
            return false;
        }
        printMessage(tr("Saved the finished runs to %1.").arg(output.path()));
        return true;
    }

    MinorFigures minorFigures() const { return sampling.counters.isGiven() ? MinorFigures::Show : MinorFigures::Omit; }

    CommandRunner::Plan planFor(const QStringList& command) const
    {
        if (command.isEmpty() == shellCommands.empty())
            throw UsageError(tr("Give one command after --, or one or more for the shell with -c 'CMD'."));
        if (std::ssize(shellCommands) > mostCommands)
            throw UsageError(tr("These are more than %1 commands; compare fewer at a time.").arg(mostCommands));
        CommandRunner::Plan plan{.warmups = warmups,
                                 .repeats = shellCommands.size() > 1 ? repeatedRuns : 1,
                                 .coolDown = coolDown.value().value_or(0s),
                                 .baseline = baseline.positiveValue().value_or(0s),
                                 .showsOutput = showsOutput};
        plan.repeats = repeats > 0 ? repeats : plan.repeats;
        for (const std::string& text : shellCommands) {
            const QString line = QString::fromStdString(text);
            if (line.trimmed().isEmpty())
                throw UsageError(tr("-c has no command; give one such as 'make -j8'."));
            plan.entries.push_back({line, {"/bin/sh", "-c", line}});
        }
        if (!command.isEmpty()) {
            ChildCommand::checkProgram(command.first());
            plan.entries.push_back({shellCommand(command), command});
        }

        if (preparations.size() > 1 && preparations.size() != plan.entries.size())
            throw UsageError(tr("Give --prepare once for all commands, or once for each."));
        for (std::size_t i = 0; i < plan.entries.size() && !preparations.empty(); ++i)
            plan.entries[i].preparation = QString::fromStdString(preparations[i % preparations.size()]);
        return plan;
    }

    void checkOutput() const { const PendingFile trial(output.path(), output.overwrite()); }

    void checkBudgets(MeasuringSetup& setup) const
    {
        const std::shared_ptr<const Catalogue> catalogue = setup.sampler().catalogue();
        for (const Budget& budget : results.budgets()) {
            const Selection matches = matchPatterns(*catalogue, {&budget.pattern, 1}).counters;
            if (matches.empty() && !budget.isOnDuration())
                throwNoMatch(*catalogue, budget.pattern);
            for (const CounterIndex counter : matches) {
                if (std::ranges::count(setup.selection(), counter) == 0)
                    throw UsageError(tr("%1 has a budget but is not measured; add it to --counters.")
                                         .arg(QString::fromStdString((*catalogue)[counter].id.text())));
            }
        }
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

        if (results.form() == BudgetOptions::Form::Json)
            printResult(found.json());
        else
            printResult(results.form() == BudgetOptions::Form::Markdown ? found.markdown() : found.text());
        for (const QString& warning : found.warnings())
            printMessage(warning);
        if (unjudged)
            throw Error(*unjudged);
        return reportBrokenBudgets(found.outcomes(), results.form()) ? OverBudget : Success;
    }
};

} // namespace

Command addRunCommand(CLI::App& program)
{
    const auto request = std::make_shared<RunRequest>();
    CLI::App* parser = program.add_subcommand("run", "Measure what '-- COMMAND' costs, or which of several costs less");
    parser->add_option("-c,--command", request->shellCommands, "A command for the shell; repeat it to compare several")
        ->type_name("CMD")
        ->allow_extra_args(false);
    parser->add_option("--repeat", request->repeats, "Measured runs of each command. Default: 1, and 10 to compare")
        ->type_name("N")
        ->transform(wholeNumber(1, mostRepeats));
    parser->add_option("--warmup", request->warmups, "Runs of each command before those, which do not count")
        ->type_name("N")
        ->transform(wholeNumber(0, mostRepeats));
    parser
        ->add_option("--prepare", request->preparations,
                     "For the shell, before each run and not measured; once for all\ncommands, or once for each")
        ->type_name("CMD")
        ->allow_extra_args(false);
    request->coolDown.addTo(*parser, "--cool-down", "Rest this long before each measured run");
    request->baseline.addTo(*parser, "--baseline",
                            "First measure the idle machine this long, and show what a run adds");
    parser->add_flag("--show-output", request->showsOutput, "Pass the commands' output on, to standard error");
    request->output.addTo(*parser, "The session to write (.ctop), with each run as a named range");
    request->results.addTo(*parser);
    request->sampling.addTo(*parser);
    request->scope.addTo(*parser);
    request->processes.addTo(*parser);
    parser->footer(runFooter);
    return {parser, Command::Needs::Console, [request](const QStringList& command) { return request->run(command); },
            true};
}

} // namespace countertop
