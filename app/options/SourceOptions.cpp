#include "app/options/SourceOptions.h"

#include "acquisition/AbsentHardware.h"
#include "acquisition/Collectors.h"
#include "acquisition/core/CounterPatterns.h"
#include "app/console/Console.h"
#include "app/console/Platform.h"
#include "models/base/Error.h"
#include "models/base/Wording.h"
#include "models/check/Capture.h"
#include "models/remote/MeterSpec.h"

#include <QFileInfo>

namespace countertop {

void passOnWishes(Sampler& sampler, const std::vector<std::string>& patterns)
{
    const std::shared_ptr<const Catalogue> catalogue = sampler.catalogue();
    const bool hasRemotes = !sampler.hasLocalMachine() || !catalogue->furtherMachines.empty();
    if (!hasRemotes || matchPatterns(*catalogue, patterns).unmatched.empty())
        return;
    sampler.wish(patterns);
    sampler.readNow();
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
    std::string meters = "A meter on the first machine, which goes before its own sensors;\nrepeatable. One of:";
    for (const MeterKind& kind : meterKinds())
        meters += std::string("\n  ") + kind.key + ':' + kind.form;
    parser.add_option("--meter", m_meters, meters)->type_name("SPEC")->allow_extra_args(false);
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
    if (hardware.eventRequests)
        hardware.eventRequests->set({patternsFor({}, wishes.ids), wishes.scope});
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
    if (m_sysRootOption->count() == 0 && m_settings.empty())
        return localHardware();
    try {
        return copiedHardware(root(), m_settings);
    } catch (const SettingError& error) {
        throw Error(translated(error.problem()));
    }
}

std::filesystem::path SourceOptions::root() const
{
    const QFileInfo folder(pathArgument(m_sysRoot));
    if (!folder.isDir())
        throw Error(tr("--sysroot %1 is not a folder; give one that holds sys or proc.").arg(folder.filePath()));
    return folder.filesystemCanonicalFilePath();
}

void SourceOptions::capture(const QString& folder) const
{
    captureMachine(
        root(), [this](const std::shared_ptr<FileLog>& log) { return copiedHardware(root(), {}, log); }, folder);
}

void SourceOptions::connect(Links& links, const QObject& listener, bool reconnects) const
{
    // The meters first, so that a machine's own headlines can give way to theirs.
    std::vector<Link::Plan> plans;
    for (const std::string& meter : m_meters)
        plans.emplace_back(MeterSpec(QString::fromStdString(meter)).plan()).reconnects |= reconnects;
    for (const std::string& command : m_commands) {
        plans.push_back({.command = QString::fromStdString(command), .reconnects = reconnects});
        if (plans.back().command.trimmed().isEmpty())
            throw UsageError(tr("--connect has no command; give one such as 'ssh board countertop-agent'."));
    }
    QObject::connect(&links, &Links::warned, &listener,
                     [](const Link& link, const QString& text) { printMessage(link.name() + ": " + text); });
    links.connectAndWait(std::move(plans));
}

void AbsentHardwareOption::addTo(CLI::App& parser)
{
    m_option = parser.add_option("--hardware")
                   ->description("Hardware that need not be present: " + absentHardwareChoices())
                   ->type_name("H")
                   ->excludes("--sysroot", "--demo", "--connect", "--local", "--meter");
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
        throw UsageError(translated(*problem));
    throw UsageError(tr("There is no hardware '%1'; choose from: %2.")
                         .arg(QString::fromStdString(name), QString::fromStdString(absentHardwareChoices())));
}

} // namespace countertop
