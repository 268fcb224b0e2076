#include "models/series/Outliner.h"

namespace countertop {

Outliner::Outliner(Kind kind, Duration resolution, std::size_t expectedPieces)
    : m_kind(kind)
    , m_resolution(resolution)
{
    m_pieces.reserve(expectedPieces);
}

bool Outliner::fits(TimeRange part, TimeRange piece) const
{
    return part.begin + part.length() / 2 < m_cellEnd && part.length() < m_resolution && piece.length() <= m_resolution;
}

/// Cells are counted from time zero, so that a piece stays the same while the view scrolls.
void Outliner::enterCellOf(TimeRange part)
{
    const Timestamp middle = part.begin + part.length() / 2;
    if (middle - m_resolution >= m_cellEnd)
        m_cellEnd = middle - middle.time_since_epoch() % m_resolution + m_resolution;
    else if (middle >= m_cellEnd)
        m_cellEnd += m_resolution;
}

void Outliner::add(const Tally& part)
{
    if (!m_pieces.empty() && fits(part.span, m_pieces.back().span)) {
        m_pieces.back().join(part);
        return;
    }
    m_pieces.push_back(part);
    enterCellOf(part.span);
}

/// As add() does, but with the last piece in registers: a frame may take a million turns.
template <Kind SampleKind>
[[gnu::flatten]] void Outliner::addWhole(const SampleColumns& samples, std::size_t first, std::size_t end)
{
    const TimeRange* spans = samples.times->spans.data();
    const double* seconds = samples.times->seconds.data();
    const double* values = samples.values.data();
    const auto partAt = [=](std::size_t row) {
        return Tally::ofWhole(SampleKind, {{spans[row].begin, spans[row].end}, values[row]}, seconds[row]);
    };
    // Copying a whole Tally would put it back into memory.
    Tally piece;
    piece.join(m_pieces.back());
    m_pieces.pop_back();
    for (std::size_t row = first;; ++row) {
        for (; row < end && fits(spans[row], {piece.span.begin, piece.span.end}); ++row)
            piece.join(partAt(row));
        m_pieces.push_back(
            {{piece.span.begin, piece.span.end}, piece.covered, piece.integral, piece.min, piece.max, piece.samples});
        if (row == end)
            return;
        piece = partAt(row);
        enterCellOf(spans[row]);
    }
}

[[gnu::flatten]] void Outliner::add(std::span<const Sample> samples, TimeRange range)
{
    for (const Sample& sample : overlapping(samples, range, &Sample::span))
        add(Tally::of(m_kind, sample, range));
}

void Outliner::add(const SampleColumns& samples, TimeRange range)
{
    if (samples.values.empty())
        return;
    const std::span<const TimeRange> all = samples.times->spans;
    const std::span<const TimeRange> inRange = overlapping(all, range, std::identity());
    if (inRange.empty())
        return;
    // Only these two can lie across an edge of `range`.
    const auto first = static_cast<std::size_t>(inRange.data() - all.data());
    const std::size_t last = first + inRange.size() - 1;
    add(Tally::of(m_kind, {all[first], samples.values[first]}, range));
    if (last == first)
        return;
    if (m_kind == Kind::Amount)
        addWhole<Kind::Amount>(samples, first + 1, last);
    else
        addWhole<Kind::Level>(samples, first + 1, last);
    add(Tally::of(m_kind, {all[last], samples.values[last]}, range));
}

} // namespace countertop
