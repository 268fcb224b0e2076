#include "models/analysis/FrameReport.h"

#include "models/base/Language.h"
#include "models/base/Quantity.h"
#include "models/base/TextTable.h"

namespace countertop {
namespace {

QJsonObject lowsAsJson(const FrameStatistics::Lows& lows)
{
    return {{"average", lows.average},
            {"integral", lows.integral},
            {"percentile", lows.percentile},
            {"mangohud", lows.mangoHud}};
}

QString formatFramesPerSecond(double rate)
{
    return numberLocale().toString(rate, 'f', 1);
}

} // namespace

FrameReport::FrameReport(const Session& session, const Selection& counters, TimeRange range,
                         const std::stop_token& stop)
    : m_programs(frameStatistics(session, counters, range, stop))
{
    for (const FrameStatistics& program : m_programs)
        m_ids << QString::fromStdString(session.catalogue()[program.counter].id.text());
}

QJsonArray FrameReport::json() const
{
    QJsonArray all;
    for (const FrameStatistics& program : m_programs)
        all.append(jsonOf(program, m_ids[all.size()]));
    return all;
}

QJsonObject FrameReport::jsonOf(const FrameStatistics& program, const QString& id)
{
    const auto& [p50, p95, p99, p999, longest] = program.frameSeconds;
    QJsonObject joules;
    for (const auto& [power, value] : program.joulesPerFrame)
        joules[QString::fromStdString(power.text())] = value;
    return {{"id", id},
            {"frames", qint64{program.frames}},
            {"sampled", program.isSampled},
            {"average_fps", program.averageFps},
            {"low_1_percent_fps", lowsAsJson(program.onePercent)},
            {"low_0_1_percent_fps", lowsAsJson(program.tenthPercent)},
            {"frame_time_s", QJsonObject{{"p50", p50}, {"p95", p95}, {"p99", p99}, {"p99_9", p999}, {"max", longest}}},
            {"joules_per_frame", joules}};
}

std::vector<QStringList> FrameReport::table() const
{
    if (isEmpty())
        return {};
    std::vector<QStringList> rows{{tr("Frames"), tr("Count"), tr("Average FPS"), tr("1% low"), tr("0.1% low"),
                                   tr("Median"), tr("p95"), tr("p99"), tr("p99.9"), tr("Max")}};
    std::vector<CounterId> powers;
    for (const FrameStatistics& program : m_programs) {
        for (const auto& [id, value] : program.joulesPerFrame) {
            if (std::ranges::count(powers, id) == 0) {
                powers.push_back(id);
                rows.front() << tr("%1 a frame").arg(QString::fromStdString(id.text()));
            }
        }
    }
    for (const FrameStatistics& program : m_programs) {
        const QString count = numberLocale().toString(qint64{program.frames});
        QStringList cells{m_ids[std::ssize(rows) - 1], program.isSampled ? tr("%1 sampled").arg(count) : count,
                          formatFramesPerSecond(program.averageFps), formatFramesPerSecond(program.onePercent.average),
                          formatFramesPerSecond(program.tenthPercent.average)};
        for (const double seconds : program.frameSeconds)
            cells << formatValue(seconds, {Unit::Second});
        for (const CounterId& power : powers) {
            const auto known = std::ranges::find(program.joulesPerFrame, power, &std::pair<CounterId, double>::first);
            cells << formatValue(known != program.joulesPerFrame.end() ? std::optional(known->second) : std::nullopt,
                                 {Unit::Joule});
        }
        rows.push_back(cells);
    }
    return rows;
}

QString FrameReport::text() const
{
    if (isEmpty())
        return {};
    return '\n' + formatTable(table(), 1) + '\n' +
           tr("Lows are CapFrameX's averages of the slowest frames; --json also has MangoHud's and Afterburner's.") +
           '\n';
}

} // namespace countertop
