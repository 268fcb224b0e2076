#include "models/compare/CandidateChoice.h"

#include "models/base/Error.h"
#include "models/compare/RunLog.h"
#include "models/session/Ending.h"

namespace countertop {
namespace {

QString labelWithin(const NamedSession& named, const QString& part)
{
    return named.name + " (" + part + ')';
}

Candidate commandOf(const NamedSession& named, const RunLog& log, qsizetype command)
{
    if (command >= log.commands.size())
        throw Error(CandidateChoice::tr("%1 holds no command %2; choose from A to %3.")
                        .arg(named.name, letterOf(command), letterOf(log.commands.size() - 1)));
    Candidate candidate = log.candidate(named.session, command);
    if (candidate.runs.empty())
        throw Error(CandidateChoice::tr("%1 holds no finished run of '%2'; measure it again.")
                        .arg(named.name, candidate.label));
    return candidate;
}

Candidate wholeOf(const NamedSession& named)
{
    Candidate whole{
        .label = named.name, .session = named.session, .runs = {named.session->range()}, .isWholeSession = true};
    if (const Ending ending = Ending::of(*named.session); ending.holdsAWholeCommand()) {
        whole.usages = {{ending.cpuSeconds, {}}};
        whole.ranOnItsMachine = named.session->processes() != nullptr;
    }
    return whole;
}

/// Of those with one of the `names`, or without any of all.
std::vector<Candidate> rangesOf(const NamedSession& named, const QStringList& names)
{
    std::vector<Candidate> candidates;
    for (const Marker& marker : named.session->markers()) {
        const TimeRange range = marker.range().overlap(named.session->range());
        const QString name = QString::fromStdString(marker.text);
        if (range.isEmpty() || (!names.isEmpty() && !names.contains(name)))
            continue;
        const QString label = labelWithin(named, name.simplified());
        if (const auto known = std::ranges::find(candidates, label, &Candidate::label); known != candidates.end())
            known->runs.push_back(range);
        else if (std::ssize(candidates) <= mostCandidates)
            candidates.push_back({.label = label, .session = named.session, .runs = {range}, .isNamedRange = true});
    }
    return candidates;
}

} // namespace

std::vector<Candidate> candidatesIn(const NamedSession& named)
{
    std::vector<Candidate> candidates = RunLog::of(*named.session).candidates(named.session);
    for (Candidate& candidate : candidates)
        candidate.label = labelWithin(named, candidate.label);
    return candidates.empty() ? std::vector{wholeOf(named)} : candidates;
}

std::vector<Candidate> namedRangesIn(const NamedSession& named)
{
    return RunLog::of(*named.session).runs.empty() ? rangesOf(named, {}) : std::vector<Candidate>();
}

std::vector<Candidate> CandidateChoice::takeFrom(std::span<const NamedSession> sessions) const
{
    std::vector<Candidate> candidates;
    for (const NamedSession& named : sessions) {
        for (const QString& name : ranges) {
            const std::vector<Candidate> found = rangesOf(named, {name});
            if (found.empty())
                throw UsageError(
                    tr("%1 has no range '%2'; 'countertop report' lists those that it has.").arg(named.name, name));
            candidates.push_back(found.front());
        }
        if (ranges.isEmpty())
            std::ranges::move(sessions.size() == 1 ? takeFromOneAlone(named) : takeFromOneOfSeveral(named),
                              std::back_inserter(candidates));
        if (std::ssize(candidates) > mostCandidates)
            throw UsageError(tr("These are more than %1 candidates; choose some with --range or --command, or give "
                                "fewer files.")
                                 .arg(mostCandidates));
    }
    return candidates;
}

std::vector<Candidate> CandidateChoice::takeFromOneAlone(const NamedSession& named) const
{
    const RunLog log = RunLog::of(*named.session);
    if (log.commands.size() < 2) {
        const std::vector<Candidate> found = namedRangesIn(named);
        return found.size() > 1 ? found : candidatesIn(named);
    }
    if (command == 0)
        throw UsageError(tr("A is what the others are compared with; choose another command."));
    if (std::vector<Candidate> all = log.candidates(named.session); !command && all.size() > 1)
        return all;
    return {commandOf(named, log, 0), commandOf(named, log, command.value_or(1))};
}

std::vector<Candidate> CandidateChoice::takeFromOneOfSeveral(const NamedSession& named) const
{
    const RunLog log = RunLog::of(*named.session);
    if (!command || log.commands.size() < 2)
        return candidatesIn(named);
    Candidate chosen = commandOf(named, log, *command);
    chosen.label = labelWithin(named, chosen.label);
    return {chosen};
}

} // namespace countertop
