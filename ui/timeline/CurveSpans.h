#pragma once

#include "ui/timeline/Trace.h"

#include <cstdint>

namespace countertop {

/// Some whole columns of an image that curves are drawn into.
struct Strip {
    QPointF origin; ///< Of the image, in the curves' coordinates.
    qreal pixelRatio = 1;
    int height = 0;
    int begin = 0;
    int end = 0;

    /// Heights are whole numbers with so many binary places, which a very tall image has fewer of.
    int heightBits() const;
};

/// A curve within a strip, as the heights between which it runs in each third of a pixel column.
class CurveSpans {
public:
    using Height = std::int16_t;
    enum class Of : std::uint8_t { Line, Extremes };

    static constexpr int perPixel = 3;
    static constexpr int mostHeightBits = 6;
    /// Where there is no curve, a top is this far down and a bottom this far up.
    static constexpr Height nowhere = 32'000;

    /// `reach` spans beyond each side of the strip are included, and `overrun` more columns on the right may be read.
    CurveSpans(std::span<const TraceRun> runs, const Strip& strip, int reach, int overrun);

    /// That of the span so far from the strip's left, followed by those of the same third of the next columns.
    const Height* tops(Of what, int span) const { return &m_heights[placeOf(2 * static_cast<int>(what), span)]; }
    const Height* bottoms(Of what, int span) const { return &m_heights[placeOf(2 * static_cast<int>(what) + 1, span)]; }

private:
    std::size_t placeOf(std::size_t edge, int span) const
    {
        const auto fromMargin = static_cast<unsigned>(span + m_margin);
        return (edge * perPixel + fromMargin % perPixel) * m_columns + fromMargin / perPixel;
    }
    void follow(std::span<const TraceRun> runs, const Strip& strip);

    int m_margin; ///< In spans. Its outermost one takes all that lies further out, and is beyond the reach.
    std::size_t m_columns;
    std::vector<Height> m_heights; ///< By edge, third and column.
};

} // namespace countertop
