#include "app/Options.h"

#include "acquisition/AbsentHardware.h"
#include "acquisition/Collectors.h"
#include "acquisition/core/CounterPatterns.h"
#include "acquisition/core/DefaultSelection.h"
#include "acquisition/sampling/Schedule.h"
#include "app/Console.h"
#include "app/Platform.h"
#include "models/Error.h"
#include "models/session/Annotations.h"
#include "models/text/TimeText.h"
#include "models/text/Wording.h"

#include <QFileInfo>

namespace countertop {

void printCaveats(const SavedSession& saved)
{
    for (const QString& caveat : caveats(saved))
        printMessage(caveat);
}

void throwNoMatch(const Catalogue& catalogue, const std::string& pattern)
{
    throw UsageError(noSuchCounter(catalogue, pattern));
}

void passOnWishes(Sampler& sampler, const std::vector<std::string>& patterns)
{
    const std::shared_ptr<const Catalogue> catalogue = sampler.catalogue();
    const bool hasRemotes = !sampler.hasLocalMachine() || !catalogue->furtherMachines.empty();
    if (!hasRemotes || matchPatterns(*catalogue, patterns).unmatched.empty())
        return;
    sampler.wish(patterns);
    sampler.readNow();
}

void TimeOption::addTo(CLI::App& parser, const std::string& name, const std::string& help)
{
    m_option = parser.add_option(name, m_text, help)->type_name("T");
}

std::optional<Duration> TimeOption::value() const
{
    if (m_option->count() == 0)
        return std::nullopt;
    const std::optional<Duration> duration = parseDuration(m_text);
    if (!duration)
        throw UsageError(tr("%1 is not a length of time; write it like 250ms, 10s, 1.5min or 2h.").arg(asTyped()));
    return duration;
}

std::optional<Duration> TimeOption::positiveValue() const
{
    const std::optional<Duration> duration = value();
    if (duration == Duration::zero())
        throw UsageError(tr("%1 is no time at all; give more than zero.").arg(asTyped()));
    return duration;
}

QString TimeOption::asTyped() const
{
    return QString::fromStdString(m_option->get_name() + ' ' + (m_text.empty() ? "''" : m_text));
}

void SourceOptions::addTo(CLI::App& parser)
{
    CLI::Option* sysRoot =
        parser.add_option("--sysroot", m_sysRoot, "Read DIR/sys, DIR/proc and DIR/dev, and nothing of this machine");
    sysRoot->type_name("DIR");
    parser.add_flag("--demo", m_demo, "Use a simulated machine, labelled so on screen and in every file")
        ->excludes(sysRoot);
    m_sysRootOption = sysRoot;
    parser
        .add_option("--connect", m_commands,
                    "Start CMD and read the stream that it prints, in place of this machine;\nrepeatable. Such as 'ssh "
                    "board countertop-agent'")
        ->type_name("CMD")
        ->allow_extra_args(false);
    parser.add_flag("--local", m_keepsLocal, "Read this machine too, beside those of --connect");
    for (const SourceFlag& flag : sourceFlags()) {
        parser
            .add_option_function<std::string>(
                flag.name, [this, flag](const std::string& value) { m_settings[flag.name] = value; }, flag.help)
            ->type_name(flag.valueName)
            ->group("Options of particular hardware")
            ->excludes("--demo");
    }
}

Hardware SourceOptions::hardware(const Wishes& wishes) const
{
    Hardware hardware = plainHardware();
    if (hardware.wishlist)
        hardware.wishlist->set({patternsFor({}, wishes.ids), wishes.scope});
    if (wishes.scope != EventScope() && !isThisMachine())
        throw UsageError(
            tr("Only this machine's events can be counted for one process; on another, give --pid to its agent."));
    return hardware;
}

Hardware SourceOptions::plainHardware() const
{
    if (!hasLocalMachine() && !m_settings.empty()) {
        throw UsageError(tr("%1 is for this machine; for another, give it to the agent in --connect's command.")
                             .arg(QString::fromStdString(m_settings.begin()->first)));
    }
    if (!hasLocalMachine())
        return {};
    if (m_demo)
        return simulatedHardware();
    const QFileInfo folder(pathArgument(m_sysRoot));
    if (!folder.isDir())
        throw Error(tr("--sysroot %1 is not a folder; give one that holds sys or proc.").arg(folder.filePath()));
    if (m_sysRootOption->count() == 0 && m_settings.empty())
        return localHardware();
    try {
        return copiedHardware(folder.filesystemCanonicalFilePath(), m_settings);
    } catch (const SettingError& error) {
        throw Error(worded(error.problem()));
    }
}

void SourceOptions::connect(Links& links, const QObject& listener, bool reconnects) const
{
    QStringList commands;
    for (const std::string& command : m_commands) {
        commands << QString::fromStdString(command);
        if (commands.last().trimmed().isEmpty())
            throw UsageError(tr("--connect has no command; give one such as 'ssh board countertop-agent'."));
    }
    QObject::connect(&links, &Links::warned, &listener,
                     [](const Link& link, const QString& text) { printMessage(link.name() + ": " + text); });
    links.connectAndWait(commands, reconnects);
}

void AbsentHardwareOption::addTo(CLI::App& parser)
{
    m_option = parser.add_option("--hardware")
                   ->description("Hardware that need not be present: " + absentHardwareChoices())
                   ->type_name("H")
                   ->excludes("--sysroot", "--demo", "--connect", "--local");
    for (const SourceFlag& flag : sourceFlags())
        parser.get_option(flag.name)->excludes("--hardware");
}

std::unique_ptr<EventLibrary> AbsentHardwareOption::library() const
{
    if (m_option->count() == 0)
        return nullptr;
    const auto name = m_option->as<std::string>();
    if (std::unique_ptr<EventLibrary> library = makeAbsentHardware(name))
        return library;
    if (const std::optional<Problem> problem = whyNoLibraryOf(name))
        throw UsageError(worded(*problem));
    throw UsageError(tr("There is no hardware '%1'; choose from: %2.")
                         .arg(QString::fromStdString(name), QString::fromStdString(absentHardwareChoices())));
}

void SamplingOptions::addTo(CLI::App& parser)
{
    sources.addTo(parser);
    counters.addTo(parser, "the dashboard's");
    m_interval.addTo(parser, "--interval", "Time between reads, from 1ms to 60s. Default: 100ms");
    parser.add_option("--pid", m_pid, "Count the CPU events of this process and its children alone")
        ->type_name("N")
        ->check(CLI::PositiveNumber.description(""));
}

Hardware SamplingOptions::hardware(EventScope byDefault) const
{
    // A wrong call is refused before any hardware is touched.
    interval();
    if (m_pid == 0)
        return sources.hardware({counters.wishes(), byDefault});
    if (!isRunning(ProcessId{m_pid}))
        throw Error(tr("There is no process %1; 'pgrep NAME' finds a process's id.").arg(m_pid));
    return sources.hardware({counters.wishes(), {EventScope::Type::Process, ProcessId{m_pid}}});
}

Selection SamplingOptions::start(Sampler& sampler) const
{
    passOnWishes(sampler, counters.wishes());
    counters.checkDerived(*sampler.catalogue());
    if (const auto derived = describeComputable(*sampler.catalogue(), counters.dashboard().derived); !derived.empty())
        sampler.declare(derived);
    const std::shared_ptr<const Catalogue> catalogue = sampler.catalogue();
    Selection selection = counters.select(*catalogue, defaultSelection(*catalogue));
    if (selection.empty())
        throw Error(
            tr("None of the default counters can be read here; 'countertop list' says why, and what else there is."));
    sampler.setInterval(interval());
    sampler.select(selection, counters.chooser());
    return selection;
}

Duration SamplingOptions::interval() const
{
    const Duration interval = m_interval.value().value_or(defaultInterval);
    if (interval < shortestInterval || interval > longestInterval)
        throw UsageError(
            tr("%1 is out of range; choose from 1ms to 60s (a bare number is seconds).").arg(m_interval.asTyped()));
    return interval;
}

CLI::Option* OutputOptions::addTo(CLI::App& parser, const std::string& help)
{
    CLI::Option* option = parser.add_option("-o,--output", m_path, help)->type_name("FILE");
    parser.add_flag("--force", m_force, "Replace the output if it exists");
    m_option = option;
    return option;
}

QString OutputOptions::pathOtherThan(const QString& input) const
{
    if (QFileInfo::exists(input) && QFileInfo(path()).canonicalFilePath() == QFileInfo(input).canonicalFilePath())
        throw UsageError(tr("%1 is the session that is being read; choose another name for the output.").arg(path()));
    return path();
}

void ReviewOptions::addTo(CLI::App& parser)
{
    parser.add_option("FILE", m_path, "A session (.ctop), a saved stream or another tool's log")
        ->type_name("")
        ->required();
    m_from.addTo(parser, "--from", "Begin this long after the session's start");
    m_to.addTo(parser, "--to", "End this long after the session's start");
    m_namedRange = parser.add_option("--range")
                       ->description("The range of this name; NAME#2 is the second of several")
                       ->type_name("NAME")
                       ->excludes("--from", "--to");
    m_counters.addTo(parser, "all");
    m_logs.addTo(parser);
}

void ReviewOptions::open(const Review& review) const
{
    if (const auto to = m_to.value(); m_from.value().value_or(0s) >= to.value_or(Duration::max()))
        throw UsageError(tr("%1 leaves nothing to look at; it has to be later than --from.").arg(m_to.asTyped()));

    SavedSession saved = std::move(m_logs.open({path()}).front().saved);
    const Selection counters = m_counters.applyTo(saved.session);
    review(saved.session, counters, rangeIn(saved.session));
    printCaveats(saved);
}

TimeRange ReviewOptions::rangeIn(const Session& session) const
{
    if (m_namedRange->count() > 0)
        return findNamedRange(session, QString::fromStdString(m_namedRange->as<std::string>()));
    const TimeRange all = session.range();
    const Duration from = m_from.value().value_or(0s);
    if (from > 0s && from >= all.length()) {
        throw UsageError(tr("%1 lies past the end of the session, which lasts %2; choose an earlier time.")
                             .arg(m_from.asTyped(), formatLength(all.length())));
    }
    return all.overlap({all.begin + from, all.begin + m_to.value().value_or(all.length())});
}

} // namespace countertop
