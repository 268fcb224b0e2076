#include "app/options/MeasuringSetup.h"

#include "app/console/Console.h"
#include "models/base/Error.h"
#include "models/base/Wording.h"

namespace countertop {

void ScopeOption::addTo(CLI::App& parser)
{
    parser
        .add_option("--scope", m_text,
                    "Whose CPU events to count: the machine's, or the command's with its\nchildren. Default: machine")
        ->type_name("machine|command")
        ->excludes("--pid");
}

EventScope ScopeOption::scope(bool hasCommand) const
{
    if (m_text == "machine")
        return {};
    if (m_text != "command")
        throw UsageError(tr("There is no scope '%1'; use machine or command.").arg(QString::fromStdString(m_text)));
    if (!hasCommand)
        throw UsageError(tr("--scope command needs a command; put one after --."));
    return {EventScope::Type::NextCommand, static_cast<ProcessId>(QCoreApplication::applicationPid())};
}

MeasuringSetup::MeasuringSetup(const SamplingOptions& options, EventScope scope)
    : m_sampler(options.hardware(scope))
{
    QObject::connect(
        &m_links, &Links::stateChanged, &m_links, [told = std::map<const Link*, QString>()](const Link& link) mutable {
            const QString cause = link.state() == Link::State::Reconnecting ? link.cause() : QString();
            if (std::exchange(told[&link], cause) != cause && !cause.isEmpty())
                printMessage(tr("%1 is lost, and is a gap until it is back. %2").arg(link.name(), cause));
            if (link.state() == Link::State::Failed && link.hasEverConnected())
                printMessage(tr("%1 is lost, and is a gap from now on. %2").arg(link.name(), link.cause()));
        });
    options.sources.connect(m_links, m_links, false);
    m_selection = options.start(m_sampler);

    const std::shared_ptr<const Catalogue> catalogue = m_sampler.catalogue();
    for (const QString& caveat : caveatsOf(*catalogue, m_selection))
        printMessage(caveat);
    warnOfMetersWithoutRole(*catalogue);
    if (scope != EventScope() || options.namesProcess())
        warnOfScope(*catalogue);
    // Agents are then reading, and a command's events are open, before anything is measured.
    if (!m_links.all().empty() || scope != EventScope())
        m_sampler.readNow();
}

void MeasuringSetup::warnOfMetersWithoutRole(const Catalogue& catalogue)
{
    Selection metered = catalogue.all();
    std::erase_if(metered, [&](CounterIndex one) {
        return !isOfMeter(catalogue[one]) || catalogue[one].plotted() != Measure{Unit::Watt};
    });
    if (!metered.empty() &&
        std::ranges::all_of(metered, [&](CounterIndex one) { return catalogue[one].role == Role::None; }))
        printMessage(tr(R"(%1 feeds no headline. If it is the whole machine's, give it "role": "input-power".)")
                         .arg(QString::fromStdString(catalogue[metered.front()].id.text())));
}

void MeasuringSetup::warnOfScope(const Catalogue& catalogue) const
{
    if (std::ranges::any_of(catalogue.withOperands(m_selection), [&](CounterIndex one) {
            return catalogue[one].source == "pmu" || catalogue[one].id.text().starts_with("perf/");
        }))
        return;
    // Software events need no hardware, so theirs is the reason that holds for all.
    const auto closed = std::ranges::find(catalogue.sources, "perf", &Source::id);
    const std::optional<Problem> problem = closed != catalogue.sources.end() ? closed->problem : std::nullopt;
    printMessage(tr("No perf event is recorded, so all counters are the whole machine's. %1")
                     .arg(problem ? translated(*problem) : QString()));
}

bool MeasuringSetup::reportGapsOfLinks() const
{
    bool hasAnyFailed = false;
    for (const auto& link : m_links.all()) {
        if (link->state() == Link::State::Failed)
            hasAnyFailed = true;
        else if (link->hasMissedAnEnd())
            printMessage(tr("The last samples of %1 did not come in time, so it ends with a gap.").arg(link->name()));
        else if (!link->hasDeliveredSinceStart())
            printMessage(tr("%1 sent no samples during the recording. %2").arg(link->name(), link->cause()));
    }
    return hasAnyFailed;
}

} // namespace countertop
