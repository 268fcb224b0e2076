#include "models/analysis/RunLog.h"

#include "models/base/Error.h"

#include <QJsonArray>

#include <set>

namespace countertop {
namespace {

constexpr auto runsAttachment = "runs";

QJsonObject runRangeJson(TimeRange range)
{
    return {{"begin_ns", qint64{range.begin.time_since_epoch().count()}},
            {"end_ns", qint64{range.end.time_since_epoch().count()}}};
}

std::optional<TimeRange> runRangeIn(const Session& session, const QJsonValue& json)
{
    const TimeRange range{Timestamp(Duration(json["begin_ns"].toInteger())),
                          Timestamp(Duration(json["end_ns"].toInteger()))};
    return !range.isEmpty() && session.range().contains(range) ? std::optional(range) : std::nullopt;
}

Candidate commandOf(const NamedSession& named, const RunLog& log, qsizetype command)
{
    if (command >= log.commands.size())
        throw Error(RunLog::tr("%1 holds no command %2; choose from A to %3.")
                        .arg(named.name, letterOf(command), letterOf(log.commands.size() - 1)));
    Candidate candidate = log.candidate(named.session, command);
    if (candidate.runs.empty())
        throw Error(RunLog::tr("%1 holds no finished run of '%2'; measure it again.").arg(named.name, candidate.label));
    return candidate;
}

Candidate sideOf(const NamedSession& named, std::optional<qsizetype> command)
{
    const RunLog log = RunLog::of(*named.session);
    if (log.runs.empty())
        return {named.name, named.session, {named.session->range()}, {}, 0, true};
    if (log.commands.size() > 1 && !command)
        throw Error(RunLog::tr("%1 holds the runs of %2 commands. Compare those with each other by giving this file "
                               "alone, or pick one with --command.")
                        .arg(named.name, QString::number(log.commands.size())));
    Candidate candidate = commandOf(named, log, log.commands.size() > 1 ? command.value_or(0) : 0);
    candidate.label = named.name + " (" + candidate.label + ')';
    return candidate;
}

} // namespace

QString Candidate::description() const
{
    const QString text = runs.size() > 1 ? RunLog::tr("%1, %2 runs").arg(label, QString::number(runs.size())) : label;
    return session->catalogue().isSimulated() ? RunLog::tr("%1, simulated").arg(text) : text;
}

RunLog RunLog::of(const Session& session)
{
    const QJsonValue json = session.attachments().value(runsAttachment);
    RunLog log{.idle = runRangeIn(session, json["idle"])};
    for (const auto& command : json["commands"].toArray()) {
        if (log.commands.size() < mostCommands)
            log.commands << command.toString();
    }
    for (const auto& run : json["runs"].toArray()) {
        const qsizetype command = run.toObject().value("command").toInt(-1);
        if (const auto range = runRangeIn(session, run); range && command >= 0 && command < log.commands.size())
            log.runs.push_back({command, *range});
    }
    return log;
}

void RunLog::attachTo(Session& session) const
{
    QJsonArray list;
    std::vector<Marker> ranges;
    ranges.reserve(runs.size() + 1);
    std::map<qsizetype, std::size_t> runsOf;
    for (const auto& [command, range] : runs) {
        QJsonObject run = runRangeJson(range);
        run["command"] = command;
        list.append(run);
        ranges.push_back({range.begin, nameOf(command, ++runsOf[command]).toStdString(), range.length()});
    }
    QJsonObject json{{"commands", QJsonArray::fromStringList(commands)}, {"runs", list}};
    if (idle) {
        json["idle"] = runRangeJson(*idle);
        ranges.push_back({idle->begin, tr("Idle").toStdString(), idle->length()});
    }
    session.attach(runsAttachment, json);
    session.addMarkers(ranges);
}

QStringList RunLog::liveWarningsOf(const Session& session, qsizetype command)
{
    return session.attachments().value(runsAttachment)["warnings"][command].toVariant().toStringList();
}

void RunLog::attachLiveWarnings(Session& session, std::span<const QStringList> warnings)
{
    QJsonArray lists;
    for (const QStringList& lines : warnings)
        lists.append(QJsonArray::fromStringList(lines));
    QJsonObject json = session.attachments().value(runsAttachment).toObject();
    json["warnings"] = lists;
    session.attach(runsAttachment, json);
}

Candidate RunLog::candidate(std::shared_ptr<const Session> session, qsizetype command) const
{
    Candidate candidate{commands.value(command), std::move(session), {}, idle, command};
    for (const Run& run : runs) {
        if (run.command == command)
            candidate.runs.push_back(run.range);
    }
    return candidate;
}

QString RunLog::nameOf(qsizetype command, std::size_t number) const
{
    return commands.size() > 1 ? tr("%1, run %2").arg(letterOf(command)).arg(number) : tr("Run %1").arg(number);
}

QString letterOf(qsizetype command)
{
    return QChar(static_cast<char16_t>(u'A' + command));
}

std::vector<Candidate> candidatesIn(const NamedSession& named)
{
    std::set<qsizetype> commands;
    for (const RunLog::Run& run : RunLog::of(*named.session).runs)
        commands.insert(run.command);
    if (commands.empty())
        return {sideOf(named, {})};
    std::vector<Candidate> candidates(commands.size());
    std::ranges::transform(commands, candidates.begin(), [&](qsizetype command) { return sideOf(named, command); });
    return candidates;
}

std::vector<Candidate> namedRangesIn(const NamedSession& named)
{
    constexpr std::size_t mostNames = 100;
    std::vector<Candidate> candidates;
    if (!RunLog::of(*named.session).runs.empty())
        return candidates;
    for (const Marker& marker : named.session->markers()) {
        const TimeRange range = marker.range().overlap(named.session->range());
        if (range.isEmpty())
            continue;
        const QString label = named.name + " (" + QString::fromStdString(marker.text).simplified() + ')';
        if (const auto known = std::ranges::find(candidates, label, &Candidate::label); known != candidates.end())
            known->runs.push_back(range);
        else if (candidates.size() < mostNames)
            candidates.push_back({.label = label, .session = named.session, .runs = {range}, .isNamedRange = true});
    }
    return candidates;
}

std::pair<Candidate, Candidate> candidatesOf(const NamedSession& a, const std::optional<NamedSession>& b,
                                             std::optional<qsizetype> command)
{
    if (b)
        return {sideOf(a, command), sideOf(*b, command)};
    const RunLog log = RunLog::of(*a.session);
    if (log.commands.size() < 2)
        throw UsageError(
            RunLog::tr("%1 does not hold the runs of several commands; give a second session to compare it with.")
                .arg(a.name));
    if (command == 0)
        throw UsageError(RunLog::tr("A is what the others are compared with; choose another command."));
    return {commandOf(a, log, 0), commandOf(a, log, command.value_or(1))};
}

} // namespace countertop
