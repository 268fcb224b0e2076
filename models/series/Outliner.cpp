#include "models/series/Outliner.h"

namespace countertop {

Outliner::Outliner(Kind kind, Duration resolution, std::size_t expectedPieces)
    : m_kind(kind)
    , m_resolution(resolution)
{
    m_pieces.reserve(expectedPieces);
}

bool Outliner::fits(Timestamp partBegin, Duration partLength, Duration pieceLength) const
{
    return partBegin + partLength / 2 < m_cellEnd && partLength < m_resolution && pieceLength <= m_resolution;
}

void Outliner::add(const Tally& part)
{
    if (!m_pieces.empty() && fits(part.span.begin, part.span.length(), m_pieces.back().span.length())) {
        m_pieces.back().join(part);
        return;
    }
    m_pieces.push_back(part);
    // Cells are counted from time zero, so that a piece stays the same while the view scrolls.
    const Timestamp middle = part.span.begin + part.span.length() / 2;
    if (middle - m_resolution >= m_cellEnd)
        m_cellEnd = middle - middle.time_since_epoch() % m_resolution + m_resolution;
    else if (middle >= m_cellEnd)
        m_cellEnd += m_resolution;
}

/// Only the first and the last can lie across an edge of `range`.
template <typename SampleAt>
[[gnu::flatten]] void Outliner::addSamples(std::size_t count, const SampleAt& sampleAt, TimeRange range)
{
    for (std::size_t row = 0; row < count;) {
        add(Tally::of(m_kind, sampleAt(row), range));

        // Tally::join() field by field, which alone the compiler keeps in registers. A frame may take a million turns.
        Tally& piece = m_pieces.back();
        Timestamp end = piece.span.end;
        Duration covered = piece.covered;
        double integral = piece.integral;
        double least = piece.min;
        double most = piece.max;
        const std::size_t first = ++row;
        for (; row + 1 < count; ++row) {
            const Sample sample = sampleAt(row);
            const Duration length = sample.span.length();
            if (!fits(sample.span.begin, length, end - piece.span.begin))
                break;
            const double plotted = plottedValue(m_kind, sample);
            end = sample.span.end;
            covered += length;
            integral += m_kind == Kind::Amount ? sample.value : sample.value * toSeconds(length);
            least = std::min(least, plotted);
            most = std::max(most, plotted);
        }
        piece = {{piece.span.begin, end},
                 covered,
                 integral,
                 least,
                 most,
                 piece.samples + static_cast<std::int64_t>(row - first)};
    }
}

void Outliner::add(std::span<const Sample> samples, TimeRange range)
{
    samples = overlapping(samples, range, &Sample::span);
    addSamples(samples.size(), [samples](std::size_t row) { return samples[row]; }, range);
}

void Outliner::add(const SampleColumns& samples, TimeRange range)
{
    if (samples.values.empty())
        return;
    const std::span<const TimeRange> spans = overlapping<TimeRange>(*samples.spans, range, std::identity());
    const double* values = samples.values.data() + (spans.data() - samples.spans->data());
    addSamples(
        spans.size(), [=](std::size_t row) { return Sample{{spans[row].begin, spans[row].end}, values[row]}; }, range);
}

} // namespace countertop
