#include "models/analysis/RangeReports.h"

#include "models/base/TextTable.h"
#include "models/base/TimeText.h"

namespace countertop {

RangeReports::RangeReports(const Session& session, const Selection& counters, TimeRange range)
    : m_start(session.start().time)
    , m_range(range.overlap(session.range()))
{
    for (const Marker& marker : session.markers(m_range)) {
        const TimeRange recorded = marker.range().overlap(session.range());
        if (recorded.isEmpty() || !m_range.contains(recorded))
            continue;
        if (m_entries.size() < mostReported)
            m_entries.push_back(
                {QString::fromStdString(marker.text), Report(session, counters, recorded, {}, Report::Markers::Omit)});
        else
            ++m_leftOut;
    }
}

QString RangeReports::caveat() const
{
    if (m_leftOut == 0)
        return {};
    return tr("Only the first %1 named ranges are reported, and %2 are left out; reach those with --from or --range.")
        .arg(mostReported)
        .arg(m_leftOut);
}

QJsonArray RangeReports::json() const
{
    QJsonArray ranges;
    for (const auto& [name, report] : m_entries) {
        QJsonObject json = report.json();
        for (const char* ofWholeSession : {"machine", "machines", "markers", "notes", "simulated", "started"})
            json.remove(QLatin1String(ofWholeSession));
        json["name"] = name;
        ranges.append(json);
    }
    return ranges;
}

QString RangeReports::text() const
{
    QString text;
    for (const auto& [name, report] : m_entries) {
        const TimeRange range = report.range();
        if (range == m_range)
            continue;
        const QString heading =
            tr("Range '%1': %2 from %3")
                .arg(printable(name), formatLength(range.length()), formatLength(range.begin - m_start));
        text += '\n' + heading + '\n' + report.table() + report.frames().text();
    }
    return text;
}

} // namespace countertop
