#include "ui/timeline/CurveSpans.h"

#include "ui/timeline/WideVectors.h"

#include <utility>

namespace countertop {
namespace {

constexpr int lowestHeight = 30'000;
constexpr std::size_t edgeCount = 4;

/// The top and bottom of the line, and of its extremes. Bottoms are negated, so that the lesser of two is the outer.
using Edges [[gnu::vector_size(edgeCount * sizeof(float))]] = float;
using WholeEdges [[gnu::vector_size(edgeCount * sizeof(std::int32_t))]] = std::int32_t;

constexpr Edges edgeSigns{1, -1, 1, -1};
constexpr Edges noEdges = Edges{} + float{CurveSpans::nowhere};

Edges outerOf(Edges one, Edges other)
{
    return one < other ? one : other;
}

} // namespace

int Strip::heightBits() const
{
    int bits = CurveSpans::mostHeightBits;
    while (bits > 0 && height >= lowestHeight >> bits)
        --bits;
    return bits;
}

CurveSpans::CurveSpans(std::span<const TraceRun> runs, const Strip& strip, int reach, int overrun)
    : m_margin(reach + 1)
    , m_columns(strip.end - strip.begin + 2 * m_margin / perPixel + 1 + overrun)
{
    m_heights.reserve(edgeCount * perPixel * m_columns);
    for (std::size_t edge = 0; edge < edgeCount; ++edge)
        m_heights.insert(m_heights.end(), perPixel * m_columns, edge % 2 == 0 ? nowhere : Height{-nowhere});
    runWithWidestVectors([&] { follow(runs, strip); });
}

void CurveSpans::follow(std::span<const TraceRun> runs, const Strip& strip)
{
    const double spansPerUnit = strip.pixelRatio * perPixel;
    const double leftmost = strip.origin.x() * spansPerUnit + strip.begin * perPixel - m_margin;
    const auto spanAt = [=](const TracePoint& point) { return point.x * spansPerUnit - leftmost; };
    const Edges origin = Edges{} + static_cast<float>(strip.origin.y());
    const auto scale = static_cast<float>(strip.pixelRatio * (1 << strip.heightBits()));
    const auto edgesAt = [=](const TracePoint& point) {
        const Edges heights{point.y, point.y, point.top, point.bottom};
        const Edges inside = -outerOf((origin - heights) * scale, Edges{});
        return outerOf(inside, Edges{} + float{lowestHeight}) * edgeSigns;
    };

    const int lastSpan = (strip.end - strip.begin) * perPixel + 2 * m_margin - 1;
    const auto spanWithin = [=](double place) { return static_cast<int>(std::clamp<double>(place, 0, lastSpan)); };
    int span = 0;
    Edges reached = noEdges;
    const auto closeSpan = [&] {
        const WholeEdges whole = __builtin_convertvector(reached * edgeSigns + 0.5F, WholeEdges);
#pragma GCC unroll 4
        for (std::size_t edge = 0; edge < edgeCount; ++edge)
            m_heights[placeOf(edge, span - m_margin)] = static_cast<Height>(whole[edge]);
    };

    for (const TraceRun& run : runs) {
        auto to = std::ranges::lower_bound(run, 0.0, {}, spanAt);
        if (to == run.end())
            continue;
        to -= to == run.begin() ? 0 : 1;
        double right = spanAt(*to);
        Edges end = edgesAt(*to);
        if (spanWithin(right) > span) {
            closeSpan();
            span = spanWithin(right);
            reached = noEdges;
        }
        reached = outerOf(reached, end);
        while (++to != run.end() && span < lastSpan) {
            const double left = std::exchange(right, spanAt(*to));
            const Edges start = std::exchange(end, edgesAt(*to));
            const Edges slope = (end - start) / std::max(static_cast<float>(right - left), 1e-9F);
            auto travelled = static_cast<float>(span + 1 - left);
            for (const int until = spanWithin(right); span < until; ++span) {
                const Edges crossing = start + slope * travelled++;
                reached = outerOf(reached, crossing);
                closeSpan();
                reached = crossing;
            }
            reached = outerOf(reached, end);
        }
    }
    closeSpan();
}

} // namespace countertop
