#pragma once

#include "acquisition/core/Sample.h"
#include "ui/timeline/TimeScale.h"
#include "ui/timeline/ValueAxis.h"

#include <QRectF>

#include <span>

namespace countertop {

/// In pixels. `top` and `bottom` are the extremes of the samples that `y` is the mean of.
struct TracePoint {
    double x = 0; ///< Finer than the rest, so that a line's end stays in its third of a pixel while it scrolls.
    float y = 0;
    float top = 0;
    float bottom = 0;
};

/// An unbroken line, from left to right.
using TraceRun = std::vector<TracePoint>;

double yOf(double value, const ValueAxis& axis, const QRectF& area);

/// One run for each stretch without a gap. A sample that is wide on screen is a level step, since it says nothing of
/// what happened within it.
std::vector<TraceRun> trace(std::span<const Tally> pieces, const TimeScale& time, const ValueAxis& axis,
                            const QRectF& area);

/// The x up to which two traces are the same from `from` on, once the earlier one has moved left by `shift`.
double firstDifference(std::span<const TraceRun> earlier, std::span<const TraceRun> now, double shift, double from);

} // namespace countertop
