#include "models/session/Annotations.h"

#include "models/base/Error.h"
#include "models/base/TextTable.h"

#include <QCoreApplication>
#include <QJsonArray>

#include <set>

namespace countertop {
namespace {

std::vector<TimeRange> rangesCalled(const Session& session, const QString& name)
{
    const std::string text = name.toStdString();
    std::vector<TimeRange> ranges;
    for (const Marker& marker : session.markers()) {
        if (marker.isRange() && marker.text == text)
            ranges.push_back(marker.range().overlap(session.range()));
    }
    return ranges;
}

QString someRangeNames(const Session& session)
{
    constexpr qsizetype mostListed = 12;
    QStringList names;
    for (const Marker& marker : session.markers()) {
        const QString name = '\'' + printable(QString::fromStdString(marker.text)) + '\'';
        if (!marker.isRange() || names.contains(name))
            continue;
        if (names.size() == mostListed)
            return names.join(", ") + ", …";
        names << name;
    }
    return names.join(", ");
}

} // namespace

QString notesOf(const Session& session)
{
    return session.attachments()[notesAttachment].toString();
}

QStringList namesOfImportedLogs(const Session& session)
{
    QStringList names;
    for (const auto& log : session.attachments().value(logsAttachment).toArray())
        names << log.toObject().value("file").toString();
    return names;
}

TimeRange findNamedRange(const Session& session, const QString& name)
{
    const std::vector<TimeRange> exact = rangesCalled(session, name);
    if (exact.size() == 1)
        return exact.front();
    if (exact.size() > 1) {
        throw UsageError(
            QCoreApplication::translate("Annotations", "%2 ranges are called '%1'; choose from '%1#1' to '%1#%2'.")
                .arg(name, QString::number(exact.size())));
    }

    const std::vector<TimeRange> numbered = rangesCalled(session, name.section('#', 0, -2));
    if (const std::size_t number = name.section('#', -1).toUInt(); number >= 1 && number <= numbered.size())
        return numbered[number - 1];
    const QString known = someRangeNames(session);
    if (known.isEmpty()) {
        throw UsageError(QCoreApplication::translate(
                             "Annotations", "There is no range '%1', as the session has none; use --from and --to.")
                             .arg(name));
    }
    throw UsageError(
        QCoreApplication::translate("Annotations", "There is no range '%1'; choose from: %2.").arg(name, known));
}

QString unusedMarkerText(const Session& session, const QString& pattern)
{
    std::set<std::string_view> used;
    for (const Marker& marker : session.markers())
        used.insert(marker.text);
    int number = 1;
    while (used.contains(pattern.arg(number).toStdString()))
        ++number;
    return pattern.arg(number);
}

} // namespace countertop
