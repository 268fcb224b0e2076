#include "models/compare/OtherLoad.h"

#include "acquisition/core/ProcessSource.h"
#include "models/base/Language.h"
#include "models/compare/GameFigures.h"
#include "models/compare/SpanFigures.h"
#include "models/session/ProcessHistory.h"

#include <set>

namespace countertop {
namespace {

constexpr auto cpuTimeId = "command/cpu-time";
constexpr auto peakMemoryId = "command/peak-memory";

using SecondsByName = std::map<std::string, double>;

/// All busy time less the command's. It adds the programs that are surely not the command's to `programs`.
std::optional<double> secondsOfOthers(const Session& session, TimeRange run, double commandSeconds,
                                      SecondsByName& programs)
{
    Duration read{};
    Duration busy{};
    SecondsByName used;
    std::set<std::string> aliveAtEnd;
    const auto add = [&](const ProcessSlice& slice) {
        read += slice.span.length();
        busy += slice.busy;
        aliveAtEnd.clear();
        for (const ProcessUse& use : slice.uses) {
            if (use.gpu.empty() && use.own > 0s)
                used[*aliveAtEnd.insert(use.name).first] += toSeconds(use.own);
        }
    };
    if (session.processes())
        session.processes()->forEach(run, add);
    for (const auto& [name, seconds] : used) {
        if (aliveAtEnd.contains(name) || seconds > 1.1 * commandSeconds)
            programs[name] += seconds;
    }
    // The processes are read a little before and after the run.
    if (read >= run.length() * 9 / 10 && read > 0s)
        return std::max(toSeconds(busy) - commandSeconds, 0.0) * toSeconds(run.length()) / toSeconds(read);

    const std::optional<CounterIndex> load = session.catalogue().find(CounterId("cpu/load"));
    const Tally tally = load ? session.tally(*load, run) : Tally();
    const int cpus = session.catalogue().machine.cpuCount.value_or(0);
    if (tally.shareOf(run) < 0.99 || cpus == 0)
        return std::nullopt;
    return std::max(tally.integral / 100 * cpus - commandSeconds, 0.0);
}

} // namespace

OtherLoad::OtherLoad(const Candidate& candidate)
    : m_machineCpus(candidate.session->catalogue().machine.cpuCount.value_or(1))
{
    const bool canTell = candidate.ranOnItsMachine && !candidate.session->catalogue().machine.simulated;
    std::vector<std::optional<double>> seconds(candidate.runs.size());
    SecondsByName programs;
    double length = 0;
    double ofCommand = 0;
    for (std::size_t run = 0; canTell && run < candidate.usages.size(); ++run) {
        const std::optional<double> own = candidate.usages[run].cpuSeconds;
        seconds[run] = own ? secondsOfOthers(*candidate.session, candidate.runs[run], *own, programs) : std::nullopt;
        length += seconds[run] ? toSeconds(candidate.runs[run].length()) : 0;
        ofCommand += seconds[run] ? own.value_or(0) : 0;
    }
    m_figure = Figure{figureId, tr("CPU time of other programs"), {Unit::Second}}.withValues(candidate, seconds);
    if (!m_figure.overRuns)
        return;

    const auto runs = static_cast<double>(m_figure.overRuns->count);
    const double total = m_figure.overRuns->mean * runs;
    m_cpus = total / length;
    m_commandCpus = ofCommand / length;
    // Measuring takes a few milliseconds of each run, and the kernel counts in steps of 10 ms.
    m_doubt = (0.005 * runs + 0.02 * std::sqrt(runs)) / length;
    const auto busiest = std::ranges::max_element(programs, {}, &SecondsByName::value_type::second);
    if (busiest != programs.end() && busiest->second > total / 4)
        m_busiest = QString::fromStdString(busiest->first);
}

OtherLoad OtherLoad::during(std::shared_ptr<const Session> session, TimeRange idle)
{
    return OtherLoad({.session = std::move(session), .runs = {idle}, .usages = {{0, 0}}, .ranOnItsMachine = true});
}

bool OtherLoad::differsFrom(const OtherLoad& other) const
{
    const double leastThatShows = std::max(0.1, 0.02 * std::min(m_commandCpus, other.m_commandCpus));
    return m_figure.overRuns && other.m_figure.overRuns &&
           std::abs(m_cpus - other.m_cpus) - m_doubt - other.m_doubt > leastThatShows;
}

bool OtherLoad::isTooHighForIdle() const
{
    return m_cpus - m_doubt > std::max(0.25, 0.02 * m_machineCpus);
}

QString OtherLoad::description() const
{
    const QString cpus = numberLocale().toString(m_cpus, 'f', 2);
    return m_busiest.isEmpty() || m_cpus < 0.1 ? tr("%1 CPUs").arg(cpus)
                                               : tr("%1 CPUs (above all %2)").arg(cpus, m_busiest);
}

QString OtherLoad::contrastWith(const OtherLoad& other, const QString& ownName, const QString& otherName) const
{
    return tr("Other programs kept %1 busy during %2, and %3 during %4, so the machine's counters get no verdict. "
              "Stop them and measure again, or give all commands to one 'countertop run'.")
        .arg(description(), ownName, other.description(), otherName);
}

std::vector<Figure> usageFiguresOf(const Candidate& candidate)
{
    const auto figure = [&](const char* id, const QString& name, Unit unit, std::optional<double> Usage::* member) {
        std::vector<std::optional<double>> values(candidate.runs.size());
        std::ranges::transform(candidate.usages, values.begin(), member);
        return Figure{id, name, {unit}, Figure::Scope::Command}.withValues(candidate, std::move(values));
    };
    std::vector figures{figure(cpuTimeId, OtherLoad::tr("CPU time"), Unit::Second, &Usage::cpuSeconds),
                        figure(peakMemoryId, OtherLoad::tr("Peak memory"), Unit::Byte, &Usage::peakBytes),
                        OtherLoad(candidate).figure()};
    std::erase_if(figures, [](const Figure& one) { return !one.overRuns; });
    return figures;
}

bool isFigureId(const QString& id)
{
    return QStringList{Figure::durationId, cpuTimeId, peakMemoryId, OtherLoad::figureId}.contains(id) ||
           id.startsWith(GameFigures::idPrefix) || id.startsWith(SpanFigures::idPrefix);
}

} // namespace countertop
