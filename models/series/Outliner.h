#pragma once

#include "models/series/BlockCodec.h"

namespace countertop {

/// Joins what it is given, in the order of time, into pieces of about one `resolution` each.
class Outliner {
public:
    Outliner(Kind kind, Duration resolution, std::size_t expectedPieces);

    void add(const Tally& part);
    /// Of these, what lies in `range`.
    void add(std::span<const Sample> samples, TimeRange range);
    void add(const SampleColumns& samples, TimeRange range);

    std::vector<Tally> takePieces() { return std::move(m_pieces); }

private:
    template <Kind SampleKind>
    void addWhole(const SampleColumns& samples, std::size_t first, std::size_t end);
    bool fits(TimeRange part, TimeRange piece) const;
    void enterCellOf(TimeRange part);

    Kind m_kind;
    Duration m_resolution;
    std::vector<Tally> m_pieces;
    Timestamp m_cellEnd = Timestamp::min();
};

/// Those of `items`, which are in the order of time, that overlap `range`.
template <typename Item, typename SpanOf>
std::span<const Item> overlapping(std::span<const Item> items, TimeRange range, SpanOf spanOfItem)
{
    const auto first =
        std::ranges::partition_point(items, [&](TimeRange one) { return one.end <= range.begin; }, spanOfItem);
    return {first, std::ranges::partition_point(
                       first, items.end(), [&](TimeRange one) { return one.begin < range.end; }, spanOfItem)};
}

} // namespace countertop
