#include "ui/timeline/Trace.h"

namespace countertop {

double yOf(double value, const ValueAxis& axis, const QRectF& area)
{
    return area.bottom() - area.height() * std::clamp((value - axis.low) / (axis.high - axis.low), 0.0, 1.0);
}

std::vector<TraceRun> trace(std::span<const Tally> pieces, const TimeScale& time, const ValueAxis& axis,
                            const QRectF& area)
{
    // How far a step's edges lean; narrower samples are simply joined at their middles.
    constexpr double lean = 1.25;

    std::vector<TraceRun> runs;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const Tally& piece = pieces[i];
        const bool startsRun = i == 0 || pieces[i - 1].span.end != piece.span.begin;
        const bool endsRun = i + 1 == pieces.size() || pieces[i + 1].span.begin != piece.span.end;
        const double left = time.xOf(piece.span.begin);
        const double right = time.xOf(piece.span.end);
        const double inset = std::min(lean, (right - left) / 2);

        if (startsRun)
            runs.emplace_back();
        TracePoint point{startsRun ? left : left + inset, yOf(piece.knownMean(), axis, area),
                         yOf(piece.max, axis, area), yOf(piece.min, axis, area)};
        runs.back().push_back(point);
        point.x = endsRun ? right : right - inset;
        if (point.x > runs.back().back().x + 1e-6 || runs.back().size() == 1)
            runs.back().push_back(point);
    }
    return runs;
}

} // namespace countertop
