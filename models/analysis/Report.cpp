#include "models/analysis/Report.h"

#include "acquisition/core/Roles.h"
#include "models/analysis/MachineJson.h"
#include "models/base/Quantity.h"
#include "models/base/TextTable.h"
#include "models/base/TimeText.h"
#include "models/base/Wording.h"
#include "models/session/Annotations.h"
#include "models/session/Reading.h"
#include "models/session/SessionLength.h"

#include <QJsonArray>

namespace countertop {
namespace {

QJsonValue numberOrNull(std::optional<double> number)
{
    return number ? QJsonValue(*number) : QJsonValue();
}

} // namespace

std::array<std::optional<double>, 6> Report::Row::statistics() const
{
    if (tally.isEmpty() || !percentiles)
        return {};
    return {meanByFrame ? meanByFrame : tally.mean(),
            tally.min,
            percentiles->p50,
            percentiles->p95,
            percentiles->p99,
            tally.max};
}

std::optional<double> Report::Row::total() const
{
    return tally.isEmpty() ? std::nullopt : std::optional(tally.integral);
}

Report::Report(const Session& session, const Selection& counters, TimeRange range, const std::stop_token& stop,
               Markers markers)
    : m_machines(machinesJson(session.catalogue()))
    , m_machinesText(describeEach(session.catalogue()))
    , m_notes(notesOf(session))
    , m_caveats(caveatsOf(session.catalogue(), counters))
    , m_start(session.start())
    , m_range(range.overlap(session.range()))
    , m_hasTimes(hasTimes(session))
    , m_frames(session, counters, range, stop)
{
    if (markers == Markers::List)
        std::ranges::copy(session.markers(m_range), std::back_inserter(m_markers));
    for (const CounterIndex counter : counters) {
        if (stop.stop_requested())
            return;
        const std::optional<TimesByFrame> byFrame = TimesByFrame::of(session, counter, m_range, stop);
        m_rows.push_back({session.catalogue()[counter], session.tally(counter, m_range),
                          byFrame ? byFrame->percentiles : percentiles(session.series(counter), m_range, stop),
                          hostOf(session.catalogue(), session.catalogue()[counter].host),
                          session.estimates(counter).lengthIn(m_range),
                          byFrame ? std::optional(byFrame->mean) : std::nullopt});
    }
}

QJsonObject Report::json() const
{
    constexpr std::array statisticKeys{"mean", "min", "p50", "p95", "p99", "max"};

    QJsonArray counters;
    for (const Row& row : m_rows) {
        QJsonObject json{{"id", QString::fromStdString(row.counter.id.text())},
                         {"name", QString::fromStdString(row.counter.name.english())},
                         {"host", row.host},
                         {"kind", QString::fromUtf8(kindName(row.counter.kind))},
                         {"unit", QString::fromStdString(symbol(row.counter.plotted()))},
                         {"samples", qint64{row.tally.samples}},
                         {"covered_s", toSeconds(row.tally.covered)},
                         {"estimated_s", toSeconds(row.estimated)}};
        const auto statistics = row.statistics();
        for (std::size_t i = 0; i < statistics.size(); ++i)
            json[statisticKeys.at(i)] = numberOrNull(statistics.at(i));
        if (const auto& caveat = row.counter.caveat)
            json["caveat"] = QString::fromStdString(caveat->english());
        if (const auto measure = row.counter.total()) {
            json["total"] = numberOrNull(row.total());
            json["total_unit"] = QString::fromStdString(symbol(*measure));
        }
        if (m_battery && m_battery->suits(row.counter))
            json["battery_life_s"] = numberOrNull(m_battery->lifeAt(row.tally.mean()));
        counters.append(json);
    }
    QJsonArray markers;
    for (const auto& [time, text, length] : m_markers) {
        QJsonObject marker{{"time_s", toSeconds(time - m_start.time)}, {"text", QString::fromStdString(text)}};
        if (length > 0s)
            marker["duration_s"] = toSeconds(length);
        markers.append(marker);
    }

    QJsonObject json = m_machines;
    json["duration_s"] = m_hasTimes ? QJsonValue(toSeconds(m_range.length())) : QJsonValue();
    json["from_s"] = toSeconds(m_range.begin - m_start.time);
    json["started"] = toDateTime(m_start.wallTime).toUTC().toString(Qt::ISODateWithMs);
    json["notes"] = m_notes.isEmpty() ? QJsonValue() : m_notes;
    json["markers"] = markers;
    json["counters"] = counters;
    if (!m_frames.isEmpty())
        json["frames"] = m_frames.json();
    return json;
}

std::vector<QStringList> Report::cells() const
{
    std::vector<QStringList> table{{tr("Counter"), tr("Mean"), tr("Min"), tr("Median"), tr("p95"), tr("p99"), tr("Max"),
                                    tr("Total"), tr("Covered")}};
    for (const Row& row : m_rows) {
        QStringList cells{QString::fromStdString(row.counter.id.text())};
        const QString sign = row.estimated > 0s ? estimateSign : QString();
        for (const std::optional<double> statistic : row.statistics())
            cells << sign + formatValue(statistic, row.counter.plotted());
        const std::optional<Measure> totalMeasure = row.counter.total();
        cells << (totalMeasure ? sign + formatTotal(row.total(), *totalMeasure) : QString());
        cells << formatValue(100 * row.tally.shareOf(m_range), {Unit::Percent});
        table.push_back(cells);
    }
    return table;
}

QString Report::table() const
{
    return formatTable(cells(), 1);
}

QString Report::text() const
{
    const QString started = toDateTime(m_start.wallTime).toString("yyyy-MM-dd hh:mm:ss");
    const Duration from = m_range.begin - m_start.time;
    const QString extent =
        from > 0s
            ? tr("%1 from %2 into the session of %3").arg(formatLength(m_range.length()), formatLength(from), started)
            : tr("%1 from %2").arg(formatLength(m_range.length()), started);
    QString notes = m_notes.isEmpty() ? QString() : "\n";
    for (const QString& line : m_notes.isEmpty() ? QStringList() : m_notes.split('\n'))
        notes += "> " + printable(QString(line).replace('\t', ' ')) + '\n';
    return m_machinesText + (m_hasTimes ? extent + '\n' : QString()) + notes +
           (m_rows.empty() ? QString() : '\n' + table()) + footnotes() + m_frames.text() + markerTable();
}

QStringList Report::batteryLives() const
{
    if (!m_battery)
        return {};
    // No battery feeds a part of the machine alone.
    const bool hasWhole = std::ranges::any_of(m_rows, [&](const Row& row) {
        return row.counter.bareId() == "power/system" && m_battery->suits(row.counter) && !row.tally.isEmpty();
    });
    QStringList lives;
    for (const Row& row : m_rows) {
        if (hasWhole && row.counter.bareId() != "power/system")
            continue;
        if (const std::optional<double> life = m_battery->lifeAt(row.tally.mean());
            life && m_battery->suits(row.counter))
            lives << tr("%1 at the mean of %2")
                         .arg(estimateSign + formatBatteryLife(*life), QString::fromStdString(row.counter.id.text()));
    }
    if (lives.isEmpty())
        return {tr("There is no battery life: a capacity in Ah needs a current above zero, and one in Wh a power.")};
    return {tr("Battery life is an estimate, without self-discharge or losses: %1.").arg(lives.join("; "))};
}

QString Report::footnotes() const
{
    QStringList notes = batteryLives() + m_caveats;
    if (std::ranges::any_of(
            m_rows, [](const Row& row) { return row.estimated > 0s && !isEstimatedByNature(row.counter.role); }))
        notes << tr("≈ is an estimate: it took turns with other counters, and was scaled up.");
    QString text;
    for (const QString& note : notes)
        text += '\n' + printable(note) + '\n';
    return text;
}

QString Report::markerTable() const
{
    std::vector<QStringList> rows{{tr("Time"), tr("Marker")}};
    for (const auto& [time, text, length] : m_markers) {
        const QString until = length > 0s ? " – " + formatLength(time + length - m_start.time) : QString();
        rows.push_back({formatLength(time - m_start.time) + until, QString::fromStdString(text)});
    }
    return m_markers.empty() ? QString() : '\n' + formatTable(rows, 2);
}

} // namespace countertop
