#include "models/export/Pieces.h"

#include "acquisition/core/ClippedMarkers.h"
#include "models/base/Error.h"
#include "models/export/ExportOutput.h"

#include <QCoreApplication>

namespace countertop {

WindowGrid::WindowGrid(TimeRange range, Duration length)
    : m_range(range)
    , m_length(length)
{
    constexpr std::int64_t mostWindows = 100'000'000;
    if (length <= 0s || range.length() / length > mostWindows) {
        throw UsageError(QCoreApplication::translate(
            "Export", "That window would give more than 100 million rows; choose a longer one."));
    }
}

TimeRange WindowGrid::windowAt(Timestamp time) const
{
    // A recording overshoots its duration by microseconds, which are no window of their own.
    const Duration overshoot = std::min<Duration>(m_length / 100, 5ms);
    Timestamp begin = time - (time - m_range.begin) % m_length;
    if (begin > m_range.begin && m_range.end - begin < overshoot)
        begin -= m_length;
    return {begin, m_range.end - begin < m_length + overshoot ? m_range.end : begin + m_length};
}

bool isPartlyCovered(const Tally& tally, TimeRange span)
{
    return tally.shareOf(span) < 0.95;
}

QStringList notesOnPartlyCovered(std::int64_t values)
{
    if (values == 0)
        return {};
    return {QCoreApplication::translate("Export", "Values that are the mean of only a part of their window, because of "
                                                  "gaps: %1. Take totals from 'report', or export without a window.")
                .arg(values)};
}

PieceReader::PieceReader(const ExportJob& job, CounterIndex counter)
    : m_job(&job)
    , m_counter(counter)
    , m_kind(job.session.series(counter).kind())
    , m_samples(job.session.series(counter), job.range)
    , m_position(job.range.begin)
{
    if (job.window)
        m_grid.emplace(job.range, *job.window);
}

Tally PieceReader::next()
{
    while (!m_samples.atEnd() && m_position < m_job->range.end) {
        const TimeRange unread = m_samples.current().span.overlap({m_position, m_job->range.end});
        if (unread.isEmpty())
            m_samples.advance();
        else if (const Tally piece = take(m_grid ? m_grid->windowAt(unread.begin) : unread); !piece.isEmpty())
            return piece;
    }
    return {};
}

Tally PieceReader::take(TimeRange span)
{
    if (m_job->progress != nullptr && m_job->progress->isCancelled())
        throw ExportOutput::Closed();
    Tally tally;
    for (; !m_samples.atEnd() && m_samples.current().span.begin < span.end; m_samples.advance()) {
        if (m_samples.current().span.end > span.begin)
            tally.join(Tally::of(m_kind, m_samples.current(), span));
        if (m_samples.current().span.end > span.end)
            break;
    }
    m_position = span.end;
    // A ratio over a window is the ratio of the totals, which its samples do not tell.
    return m_grid && m_job->counter(m_counter).derivation ? m_job->session.tally(m_counter, span) : tally;
}

Timestamp PieceReader::edgeAfter(Timestamp time) const
{
    if (m_samples.atEnd())
        return Timestamp::max();
    const TimeRange span = m_samples.current().span;
    return span.begin > time ? span.begin : span.end;
}

std::vector<Marker> markersOf(const ExportJob& job)
{
    return clippedTo(job.session.markers({Timestamp::min(), job.range.end}), job.range);
}

} // namespace countertop
