#include "models/export/WatchLines.h"

#include "models/base/TextTable.h"
#include "models/base/TimeText.h"
#include "models/session/Reading.h"

#include <QRegularExpression>

namespace countertop {
namespace {

constexpr std::int64_t linesBetweenHeadings = 20;
constexpr Duration sampleTimeout = 1s;
// A suspend is one line, and not thousands.
constexpr int mostLinesOfGap = 100;

/// Of the clock, so that steps of 250 ms do not read 0.3 and 0.8.
Duration lastDigitOf(Duration interval)
{
    Duration digit = 100ms;
    while (digit > 1ms && interval % digit != 0s)
        digit /= 10;
    return digit;
}

QString plainReading(double value)
{
    const bool isLarge = std::abs(value) >= 1e5 && std::abs(value) < 1e15;
    return isLarge ? QString::number(value, 'f', 0) : QString::number(value, 'g', 6);
}

} // namespace

WatchLines::WatchLines(const Session& session, Selection columns, Duration interval, Style style)
    : m_session(session)
    , m_columns(std::move(columns))
    , m_measured(session.catalogue().withOperands(m_columns))
    , m_interval(interval)
    , m_style(style)
    , m_headings{style == Style::Terminal ? tr("Time") : "time_s"}
    , m_next(session.range().begin)
{
    const Catalogue& catalogue = session.catalogue();
    std::erase_if(m_measured, [&](CounterIndex counter) { return catalogue[counter].derivation.has_value(); });
    for (const CounterIndex counter : m_columns) {
        QString heading = QString::fromStdString(catalogue[counter].id.text());
        if (style == Style::Pipe)
            heading += QString::fromStdString('[' + symbol(catalogue[counter].plotted()) + ']');
        m_headings << printable(heading).replace(QRegularExpression(R"(\s)"), "_");
    }
}

QString WatchLines::take(bool isLast)
{
    QString text;
    const Timestamp now = m_session.range().end;
    while (true) {
        Timestamp end = endOfLine();
        if (const Timestamp resumed = endOfGap(); resumed - m_next > mostLinesOfGap * m_interval)
            end = resumed;
        if (isLast && now - m_next >= m_interval / 3)
            end = std::min(end, now);
        if (end > now ||
            (!isLast && std::ranges::any_of(m_measured, [&](CounterIndex one) { return isAwaited(one, end); })))
            return text;
        if (m_lineCount == 0 || (m_style == Style::Terminal && m_lineCount % linesBetweenHeadings == 0))
            text += headings();
        text += line({std::exchange(m_next, end), end});
        ++m_lineCount;
    }
}

/// Where a sample of about one interval ends, since a sliver of the next would turn a quiet counter's 0 into 0.001.
Timestamp WatchLines::endOfLine() const
{
    const Timestamp due = m_next + m_interval;
    const Duration leeway = m_interval / 2;
    for (const CounterIndex counter : m_measured) {
        const SampleReader near(m_session.series(counter), {due - leeway, due + leeway});
        if (near.atEnd())
            continue;
        const TimeRange span = near.current().span;
        if (span.end <= due + leeway && std::chrono::abs(span.length() - m_interval) < leeway)
            return span.end;
    }
    return due;
}

bool WatchLines::isAwaited(CounterIndex counter, Timestamp end) const
{
    const Series& series = m_session.series(counter);
    const Timestamp delivered = series.end().value_or(m_session.start().time);
    const Duration usual = std::max(series.lastLength().value_or(sampleTimeout), m_interval);
    return delivered < end &&
           m_session.range().end < delivered + usual + sampleTimeout + m_session.catalogue()[counter].delay;
}

/// Where the first sample after the last line begins; the session's end if there is none.
Timestamp WatchLines::endOfGap() const
{
    Timestamp end = m_session.range().end;
    for (const CounterIndex counter : m_measured) {
        const SampleReader next(m_session.series(counter), {m_next, Timestamp::max()});
        end = next.atEnd() ? end : std::min(end, next.current().span.begin);
    }
    return end;
}

QString WatchLines::headings() const
{
    const bool needsLabel = m_session.catalogue().isSimulated();
    return (needsLabel ? "# " + tr("Simulated data") + '\n' : QString()) + aligned(m_headings);
}

QString WatchLines::line(TimeRange range) const
{
    const Duration since = range.begin - m_session.start().time;
    QStringList cells{m_style == Style::Terminal ? formatClock(since, lastDigitOf(m_interval))
                                                 : QString::number(toSeconds(since), 'f', 3)};
    for (const CounterIndex counter : m_columns) {
        const Tally tally = m_session.tally(counter, range);
        const std::optional<double> mean = tally.mean();
        if (m_style == Style::Terminal)
            cells << formatReading(m_session, counter, tally);
        else
            cells << (mean ? plainReading(*mean) : "-");
    }
    return aligned(cells);
}

QString WatchLines::aligned(const QStringList& cells) const
{
    constexpr qsizetype narrowest = 9;
    QStringList padded;
    for (qsizetype column = 0; column < cells.size(); ++column)
        padded << cells[column].rightJustified(std::max(m_headings[column].size(), narrowest));
    return padded.join("  ") + '\n';
}

} // namespace countertop
