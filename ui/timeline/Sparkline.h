#pragma once

#include "models/series/Series.h"

#include <QColor>
#include <QRectF>

class QPainter;

namespace countertop {

/// A curve without axes, which fills `area` with its own span of values. Gaps stay gaps.
void paintSparkline(QPainter& painter, const QRectF& area, const Outline& pieces, TimeRange range,
                    const QColor& colour);

} // namespace countertop
