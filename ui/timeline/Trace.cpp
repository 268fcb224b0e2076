#include "ui/timeline/Trace.h"

#include <cmath>
#include <utility>

namespace countertop {
namespace {

using Floats [[gnu::vector_size(4 * sizeof(float))]] = float;

/// Goes through the points of all runs that lie from some x on.
class TraceWalk {
public:
    TraceWalk(std::span<const TraceRun> runs, double from)
        : m_runs(runs)
    {
        while (!isOver() && point().x < from)
            step();
    }

    bool isOver() const { return m_runs.empty(); }
    bool startsRun() const { return m_point == 0; }
    const TracePoint& point() const { return m_runs.front()[m_point]; }

    void step()
    {
        m_point = m_point + 1 < m_runs.front().size() ? m_point + 1 : 0;
        m_runs = m_runs.subspan(startsRun() ? 1 : 0);
    }

private:
    std::span<const TraceRun> m_runs;
    std::size_t m_point = 0;
};

} // namespace

double yOf(double value, const ValueAxis& axis, const QRectF& area)
{
    const double low = axis.placeOf(axis.low);
    return area.bottom() -
           area.height() * std::clamp((axis.placeOf(value) - low) / (axis.placeOf(axis.high) - low), 0.0, 1.0);
}

[[gnu::flatten]] std::vector<TraceRun> trace(std::span<const Tally> pieces, const TimeScale& time,
                                             const ValueAxis& axis, const QRectF& area)
{
    // How far a step's edges lean; narrower samples are simply joined at their middles.
    constexpr double lean = 1.25;

    // A frame has tens of thousands of pieces, and dividing for each would be most of this function's time.
    const double xPerNanosecond = time.width / static_cast<double>(std::max(time.range.length(), 1ns).count());
    const auto xOf = [=, left = time.left, begin = time.range.begin](Timestamp at) {
        return left + xPerNanosecond * static_cast<double>((at - begin).count());
    };
    const double length = axis.placeOf(axis.high) - axis.placeOf(axis.low);
    const auto aboveLowOf = [&, low = axis.placeOf(axis.low)](double value) {
        return static_cast<float>(axis.placeOf(value) - low);
    };
    const auto heightsOf = [range = Floats{} + static_cast<float>(length), bottom = static_cast<float>(area.bottom()),
                            perValue = static_cast<float>(area.height() / length)](Floats values) {
        const Floats aboveLow = values > Floats{} ? values : Floats{};
        return bottom - perValue * (aboveLow < range ? aboveLow : range);
    };

    std::vector<TraceRun> runs;
    TraceRun run;
    run.reserve(2 * pieces.size());
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const Tally& piece = pieces[i];
        const bool startsRun = i == 0 || pieces[i - 1].span.end != piece.span.begin;
        const bool endsRun = i + 1 == pieces.size() || pieces[i + 1].span.begin != piece.span.end;
        const double left = xOf(piece.span.begin);
        const double right = xOf(piece.span.end);
        const double inset = std::min(lean, (right - left) / 2);

        const double mean = piece.integral / static_cast<double>(piece.covered.count()) * 1e9;
        const Floats heights = heightsOf(Floats{0, aboveLowOf(mean), aboveLowOf(piece.max), aboveLowOf(piece.min)});
        const double first = startsRun ? left : left + inset;
        const double last = endsRun ? right : right - inset;
        run.push_back({first, heights[1], heights[2], heights[3]});
        if (last > first + 1e-6 || startsRun)
            run.push_back({last, heights[1], heights[2], heights[3]});
        if (i + 1 == pieces.size()) {
            runs.push_back(std::exchange(run, {}));
        } else if (endsRun) {
            runs.push_back(run);
            run.clear();
        }
    }
    return runs;
}

double firstDifference(std::span<const TraceRun> earlier, std::span<const TraceRun> now, double shift, double from)
{
    const auto isClose = [](double one, double other) { return std::abs(one - other) < 1e-3; };
    TraceWalk was(earlier, from + shift);
    TraceWalk is(now, from);
    double same = from;
    for (; !was.isOver() && !is.isOver(); was.step(), is.step()) {
        const TracePoint& old = was.point();
        const auto& [x, y, top, bottom] = is.point();
        if (was.startsRun() != is.startsRun() || !isClose(old.x - shift, x) || !isClose(old.y, y) ||
            !isClose(old.top, top) || !isClose(old.bottom, bottom))
            return same;
        same = x;
    }
    return was.isOver() && is.isOver() ? std::numeric_limits<double>::infinity() : same;
}

} // namespace countertop
