#include "models/compare/RunLog.h"

#include "models/compare/Figure.h"

#include <QJsonArray>

namespace countertop {
namespace {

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

std::optional<double> storedAmount(const QJsonValue& json)
{
    return json.toDouble(-1) >= 0 ? std::optional(json.toDouble()) : std::nullopt;
}

QJsonObject sweepJson(const RunLog::Command& command)
{
    QJsonArray parameters;
    for (const auto& [name, value] : command.parameters)
        parameters.append(QJsonArray{name, value});
    return {{"pattern", command.pattern}, {"parameters", parameters}};
}

RunLog::Command storedCommand(const QString& label, const QJsonValue& sweep)
{
    RunLog::Command command{label, sweep["pattern"].toString(), {}};
    for (const auto& pair : sweep["parameters"].toArray())
        command.parameters.push_back({pair.toArray().at(0).toString(), pair.toArray().at(1).toString()});
    return command;
}

} // namespace

RunLog RunLog::of(const Session& session)
{
    const QJsonValue json = session.attachments().value(attachmentName);
    RunLog log{.idle = runRangeIn(session, json["idle"]), .isLocal = json["local"].toBool()};
    for (const auto& command : json["commands"].toArray()) {
        if (log.commands.size() < mostCandidates)
            log.commands << storedCommand(command.toString(), json["sweep"][log.commands.size()]);
    }
    for (const auto& entry : json["runs"].toArray()) {
        const QJsonValue run = entry;
        const qsizetype command = run["command"].toInt(-1);
        if (const auto range = runRangeIn(session, run); range && command >= 0 && command < log.commands.size())
            log.runs.push_back({command, *range, {storedAmount(run["cpu_s"]), storedAmount(run["peak_bytes"])}});
    }
    return log;
}

QJsonObject RunLog::toJson() const
{
    QJsonArray list;
    for (const auto& [command, range, usage] : runs) {
        QJsonObject run = runRangeJson(range);
        run["command"] = command;
        run["cpu_s"] = jsonNumber(usage.cpuSeconds);
        run["peak_bytes"] = jsonNumber(usage.peakBytes);
        list.append(run);
    }
    QJsonArray labels;
    QJsonArray sweep;
    for (const Command& command : commands) {
        labels.append(command.label);
        sweep.append(sweepJson(command));
    }
    QJsonObject json{{"commands", labels}, {"sweep", sweep}, {"runs", list}, {"local", isLocal}};
    if (idle)
        json["idle"] = runRangeJson(*idle);
    return json;
}

void RunLog::attachTo(Session& session) const
{
    std::vector<Marker> ranges;
    ranges.reserve(runs.size() + 1);
    std::map<qsizetype, std::size_t> runsOf;
    for (const Run& run : runs)
        ranges.push_back(
            {run.range.begin, nameOf(run.command, ++runsOf[run.command]).toStdString(), run.range.length()});
    if (idle)
        ranges.push_back({idle->begin, tr("Idle").toStdString(), idle->length()});
    session.attach(attachmentName, toJson());
    session.addMarkers(ranges);
}

QStringList RunLog::liveWarningsOf(const Session& session, qsizetype command)
{
    return session.attachments().value(attachmentName)["warnings"][command].toVariant().toStringList();
}

void RunLog::attachLiveWarnings(Session& session, std::span<const QStringList> warnings)
{
    QJsonArray lists;
    for (const QStringList& lines : warnings)
        lists.append(QJsonArray::fromStringList(lines));
    QJsonObject json = session.attachments().value(attachmentName).toObject();
    json["warnings"] = lists;
    session.attach(attachmentName, json);
}

Candidate RunLog::candidate(std::shared_ptr<const Session> session, qsizetype command) const
{
    const Command described = commands.value(command);
    Candidate candidate{.label = described.label,
                        .session = std::move(session),
                        .idle = idle,
                        .command = command,
                        .ranOnItsMachine = isLocal,
                        .pattern = described.pattern,
                        .parameters = described.parameters};
    for (const Run& run : runs) {
        if (run.command != command)
            continue;
        candidate.runs.push_back(run.range);
        candidate.usages.push_back(run.usage);
    }
    return candidate;
}

std::vector<Candidate> RunLog::candidates(const std::shared_ptr<const Session>& session) const
{
    std::vector<Candidate> all;
    for (qsizetype command = 0; command < commands.size(); ++command) {
        if (Candidate one = candidate(session, command); !one.runs.empty())
            all.push_back(std::move(one));
    }
    return all;
}

QString RunLog::nameOf(qsizetype command, std::size_t number) const
{
    return commands.size() > 1 ? tr("%1, run %2").arg(letterOf(command)).arg(number) : tr("Run %1").arg(number);
}

} // namespace countertop
