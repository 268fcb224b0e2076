#include "app/options/PlanOptions.h"

#include "models/base/Error.h"
#include "models/live/ChildCommand.h"
#include "models/remote/Shell.h"

#include <CLI/CLI.hpp>

namespace countertop {
namespace {

constexpr int runsToCompare = 10;
constexpr int mostRunsForPrecision = 200;
constexpr int mostRepeats = 100'000;

} // namespace

void PlanOptions::addTo(CLI::App& parser)
{
    parser.add_option("-c,--command", m_shellCommands, "A command for the shell; repeat it to compare several")
        ->type_name("CMD")
        ->allow_extra_args(false);
    parser
        .add_option("-n,--command-name", m_names,
                    "What to call a command in results and files; once for each, in order")
        ->type_name("NAME")
        ->allow_extra_args(false);
    addSweepOption(parser, "-L,--parameter-list", "NAME A,B,C",
                   "Run each command with each of these values for {NAME}; repeatable");
    CLI::Option* scan =
        addSweepOption(parser, "-P,--parameter-scan", "NAME MIN MAX", "The same with each number from MIN to MAX");
    parser.add_option("-D,--parameter-step-size", m_step, "Between those numbers. Default: 1")
        ->type_name("STEP")
        ->needs(scan);
    parser.add_option("--repeat", m_repeats, "Measured runs of each command. Default: 1, and 10 to compare")
        ->type_name("N")
        ->transform(wholeNumber(1, mostRepeats));
    parser
        .add_option_function<std::string>(
            "--precision", [this](const std::string& text) { m_precision = text; },
            "Repeat until each 95 % interval is within this of its mean, but no\nmore than --repeat or 200 times")
        ->type_name("PERCENT");
    parser.add_option("--warmup", m_warmups, "Runs of each command before those, which do not count")
        ->type_name("N")
        ->transform(wholeNumber(0, mostRepeats));
    parser
        .add_option("--prepare", m_preparations,
                    "For the shell, before each run and not measured; once for all\ncommands, or once for each")
        ->type_name("CMD")
        ->allow_extra_args(false);
    m_coolDown.addTo(parser, "--cool-down", "Rest this long before each measured run");
    m_baseline.addTo(parser, "--baseline", "First measure the idle machine this long, and show what a run adds");
    parser.add_flag("--show-output", m_showsOutput, "Pass the commands' output on, to standard error");
}

CLI::Option* PlanOptions::addSweepOption(CLI::App& parser, const std::string& name, const std::string& words,
                                         const std::string& description)
{
    const auto add = [this](const CLI::results_t& given) {
        std::ranges::transform(given, std::back_inserter(m_sweeps.emplace_back()), &QString::fromStdString);
        return true;
    };
    return parser.add_option(name, add, description)
        ->type_name(words)
        ->type_size(static_cast<int>(std::ranges::count(words, ' ')) + 1)
        ->trigger_on_parse();
}

std::vector<Sweep> PlanOptions::sweeps() const
{
    std::vector<Sweep> all(m_sweeps.size());
    std::ranges::transform(m_sweeps, all.begin(), [this](const QStringList& words) {
        return words.size() == 2
                   ? Sweep::ofList(words[0], words[1])
                   : Sweep::ofRange(words[0], words.value(1), words.value(2), QString::fromStdString(m_step));
    });
    return all;
}

RunPlan PlanOptions::planFor(const QStringList& command) const
{
    if (command.isEmpty() == m_shellCommands.empty())
        throw UsageError(tr("Give one command after --, or one or more for the shell with -c 'CMD'."));

    RunPlan plan{.warmups = m_warmups,
                 .coolDown = m_coolDown.value().value_or(0s),
                 .baseline = m_baseline.positiveValue().value_or(0s),
                 .showsOutput = m_showsOutput};
    for (const std::string& text : m_shellCommands) {
        const QString line = QString::fromStdString(text);
        if (line.trimmed().isEmpty())
            throw UsageError(tr("-c has no command; give one such as 'make -j8'."));
        plan.entries.push_back(RunPlan::Entry::forShell(line));
    }
    if (!command.isEmpty())
        plan.entries.push_back({{shellCommand(command)}, command});
    if (m_names.size() > plan.entries.size() || std::ranges::count(m_names, std::string()) > 0)
        throw UsageError(tr("Give --command-name a name, and at most once for each command."));
    for (std::size_t i = 0; i < m_names.size(); ++i)
        plan.entries[i].command.label = QString::fromStdString(m_names[i]);
    if (m_preparations.size() > 1 && m_preparations.size() != plan.entries.size())
        throw UsageError(tr("Give --prepare once for all commands, or once for each."));
    for (std::size_t i = 0; i < plan.entries.size() && !m_preparations.empty(); ++i)
        plan.entries[i].preparation = QString::fromStdString(m_preparations[i % m_preparations.size()]);

    plan.sweep(sweeps());
    for (const RunPlan::Entry& entry : plan.entries)
        ChildCommand::checkProgram(entry.words.first());

    plan.repeats = plan.entries.size() > 1 ? runsToCompare : 1;
    if (m_precision) {
        plan.precisionPercent = QString::fromStdString(*m_precision).remove('%').toDouble();
        if (!std::isnormal(*plan.precisionPercent) || plan.precisionPercent < 0 || m_repeats == 1)
            throw UsageError(tr("--precision takes a percentage above 0, such as 2, and needs more than one run."));
        plan.repeats = mostRunsForPrecision;
    }
    plan.repeats = m_repeats > 0 ? m_repeats : plan.repeats;
    return plan;
}

} // namespace countertop
