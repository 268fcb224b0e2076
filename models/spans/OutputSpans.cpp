#include "models/spans/OutputSpans.h"

#include <algorithm>

namespace countertop {
namespace {

constexpr std::size_t longestOutputLine = 8192;
constexpr std::size_t mostOutputMarkers = 100'000;
constexpr std::size_t mostOpenOutputSpans = 1000;

/// The group of that name; or, in a pattern without named groups, the first.
QString groupOf(const QRegularExpressionMatch& match, const QString& name)
{
    const bool hasNames = !match.regularExpression().namedCaptureGroups().join("").isEmpty();
    return (hasNames ? match.captured(name) : match.captured(1)).trimmed();
}

std::string spanNameOf(const QRegularExpressionMatch& match)
{
    const QString name = groupOf(match, "name");
    return (name.isEmpty() ? match.captured().trimmed() : name).toStdString();
}

} // namespace

void OutputSpans::beginCommand(Timestamp time, WallTime wallTime)
{
    m_command = {"command", time};
    m_wallTimeAtBegin = wallTime;
}

void OutputSpans::read(std::string_view bytes, std::string& unended, Timestamp arrival)
{
    // A progress bar ends its lines with a carriage return alone.
    for (std::size_t end = 0; !bytes.empty(); bytes.remove_prefix(std::min(end + 1, bytes.size()))) {
        end = std::min(bytes.find_first_of("\r\n"), bytes.size());
        unended += bytes.substr(0, std::min(end, longestOutputLine - unended.size()));
        if (end < bytes.size() && !unended.empty()) {
            static const QRegularExpression colour("\x1b\\[[0-9;?]*[A-Za-z]");
            readLine(QString::fromStdString(std::exchange(unended, {})).remove(colour), arrival);
        }
    }
}

void OutputSpans::readLine(const QString& line, Timestamp arrival)
{
    const auto matchOf = [&](const std::optional<QRegularExpression>& pattern) {
        return pattern ? pattern->match(line) : QRegularExpressionMatch();
    };
    if (const QRegularExpressionMatch match = matchOf(m_patterns.mark); match.hasMatch()) {
        const QString name = groupOf(match, "name");
        if (++m_markerCount <= mostOutputMarkers)
            m_markers.push_back({timeOf(match, arrival), (name.isEmpty() ? line : name).left(1000).toStdString()});
        else
            m_spans.count(SpanFaults::Lost);
    }
    // In this order, one line can finish a span's work, end it and begin the next.
    if (const QRegularExpressionMatch match = matchOf(m_patterns.units); match.hasMatch()) {
        const QString number = groupOf(match, "units");
        (m_open.empty() ? m_command : m_open.back()).units += number.isEmpty() ? 1 : unitsIn(number);
    }
    if (const QRegularExpressionMatch match = matchOf(m_patterns.end); match.hasMatch())
        end(match, timeOf(match, arrival));
    if (const QRegularExpressionMatch match = matchOf(m_patterns.begin); match.hasMatch())
        begin(match, timeOf(match, arrival));
}

void OutputSpans::begin(const QRegularExpressionMatch& match, Timestamp time)
{
    if (!m_patterns.end && !m_open.empty())
        close(m_open.begin(), time);
    if (m_open.size() == mostOpenOutputSpans)
        close(m_open.begin(), time, Span::Form::Unfinished);
    m_open.push_back({spanNameOf(match), time, unitsIn(match.captured("units"))});
}

void OutputSpans::end(const QRegularExpressionMatch& match, Timestamp time)
{
    const std::string name = groupOf(match, "name").toStdString();
    const auto span = std::ranges::find_if(m_open.rbegin(), m_open.rend(),
                                           [&](const Open& one) { return name.empty() || one.name == name; });
    if (span == m_open.rend()) {
        m_spans.count(SpanFaults::EndWithoutBegin);
        return;
    }
    span->units += unitsIn(match.captured("units"));
    close(span.base() - 1, time);
}

void OutputSpans::close(std::vector<Open>::iterator span, Timestamp time, Span::Form form)
{
    m_spans.add({{span->begin, time}, span->units, 0, 0, form}, span->name, "output");
    m_open.erase(span);
}

void OutputSpans::endCommand(Timestamp time)
{
    while (!m_open.empty())
        close(m_open.begin(), time, m_patterns.end ? Span::Form::Unfinished : Span::Form::Whole);
    if (const double units = std::exchange(m_command.units, 0); units > 0)
        m_spans.add({{m_command.begin, time}, units}, m_command.name, "output");
}

/// A Unix time in seconds, milliseconds, microseconds or nanoseconds: only one of them lies near the present.
Timestamp OutputSpans::timeOf(const QRegularExpressionMatch& match, Timestamp arrival)
{
    const QString printed = match.captured("time");
    if (printed.isEmpty())
        return arrival;
    for (const double unit : {1.0, 1e-3, 1e-6, 1e-9}) {
        const double seconds = printed.toDouble() * unit - toSeconds(m_wallTimeAtBegin.time_since_epoch());
        if (seconds > -1 && seconds < toSeconds(arrival - m_command.begin) + 1)
            return std::clamp(m_command.begin + fromSeconds(seconds), m_command.begin,
                              std::max(arrival, m_command.begin));
    }
    m_spans.count(SpanFaults::Unreadable);
    return arrival;
}

double OutputSpans::unitsIn(const QString& text)
{
    bool isNumber = true;
    const double units = text.isEmpty() ? 0 : text.toDouble(&isNumber);
    if (isNumber && units >= 0 && units < 1e18)
        return units;
    m_spans.count(SpanFaults::Unreadable);
    return 0;
}

} // namespace countertop
