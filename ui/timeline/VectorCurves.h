#pragma once

#include "ui/timeline/Curve.h"

class QPainter;

namespace countertop {

/// CurveRasteriser's picture as lines and polygons, for SVG and PDF.
void drawVectorCurves(QPainter& painter, std::span<const Curve> curves, double baseline, const QColor& background);

} // namespace countertop
