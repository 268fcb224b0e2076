#include "models/import/OpenLogs.h"

#include "models/analysis/FrameStatistics.h"
#include "models/dashboard/Dashboard.h"
#include "models/import/Merge.h"
#include "models/session/SessionEdit.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>

namespace countertop {

QStringList pathsOf(std::span<const OpenLog> logs)
{
    QStringList paths;
    for (const OpenLog& log : logs)
        paths << log.path;
    return paths;
}

QString namesOfFiles(const QStringList& paths)
{
    QStringList names;
    for (const QString& path : paths)
        names << QFileInfo(path).fileName();
    return (names.size() > 3 ? names.mid(0, 2) << "…" : names).join(" + ");
}

ReadLogs readLogs(std::vector<OpenLog> logs, Progress& progress)
{
    const auto unread = std::ranges::count_if(logs, [](const OpenLog& log) { return !log.imported; });
    const auto steps = static_cast<double>(unread + (logs.size() > 1 ? 1 : 0));
    double done = 0;
    const auto ofStep = [&](double share) { return progress.report((done + share) / std::max(steps, 1.0)); };

    std::vector<MergedFile> files;
    files.reserve(logs.size());
    for (OpenLog& log : logs) {
        if (!log.imported) {
            ImportOptions options = log.options;
            options.progress = ofStep;
            try {
                log.imported = importFile(log.path, options);
            } catch (const Error& error) {
                throw UnreadableLog(error, files.size());
            }
            ++done;
        }
        files.push_back({log.path, *log.imported, log.offset});
    }
    return {std::move(logs), mergeFiles(files, ofStep)};
}

bool areRivals(std::span<const OpenLog> logs)
{
    return std::ranges::count_if(logs, [](const OpenLog& log) {
               return log.imported && framesOfBusiestProgram(log.imported->saved.session, allTime);
           }) > 1;
}

bool areOfOneRun(std::span<const OpenLog> logs)
{
    std::vector<std::pair<WallTime, WallTime>> spans;
    for (const OpenLog& log : logs) {
        if (!log.imported || log.imported->dating != LogDating::Dated)
            return false;
        const Session& session = log.imported->saved.session;
        spans.emplace_back(session.start().wallTimeAt(session.range().begin),
                           session.start().wallTimeAt(session.range().end));
    }
    return spans.size() > 1 && !areRivals(logs) &&
           std::ranges::all_of(spans, [first = spans.front()](const auto& other) {
               return 2 * (std::min(first.second, other.second) - std::max(first.first, other.first)) >
                      std::min(first.second - first.first, other.second - other.first);
           });
}

void LogEdits::carryOverTo(Session& anew, bool keepsWallClock) const
{
    const Duration shift = anew.start().time - edited.start().time +
                           (keepsWallClock ? edited.start().wallTime - anew.start().wallTime : Duration());
    for (Marker marker : edited.markers()) {
        if (std::ranges::count(unedited.markers({marker.time, marker.time}), marker) > 0)
            continue;
        marker.time = std::clamp(marker.time + shift, anew.range().begin, anew.range().end);
        anew.addMarkers({&marker, 1});
    }
    Dashboard::of(edited).applyTo(anew);
    SessionEdit{.attachments = attachmentChanges(unedited.attachments(), edited.attachments())}.applyTo(anew);
}

QString withoutFlags(QString message)
{
    const auto replace = [&](const char* flag, const QString& field) {
        message.replace(QRegularExpression(flag), "“" + field + "”");
    };
    replace("--time-column", QCoreApplication::translate("OpenLogs", "Time column"));
    replace("--interval", QCoreApplication::translate("OpenLogs", "Time between rows"));
    replace("--date-order( dmy or mdy)?", QCoreApplication::translate("OpenLogs", "Date order"));
    replace("--decimal comma or --decimal point", QCoreApplication::translate("OpenLogs", "Decimal mark"));
    replace(R"(--unit( '.*?=\w+')?( \(or \w+\))?)", QCoreApplication::translate("OpenLogs", "Unit"));
    replace(R"(--kind( '.*?=\w+')?( \(or \w+\))?)", QCoreApplication::translate("OpenLogs", "Kind"));
    replace("--encoding", QCoreApplication::translate("OpenLogs", "Encoding"));
    replace("--offset", QCoreApplication::translate("OpenLogs", "Offset"));
    return message;
}

} // namespace countertop
