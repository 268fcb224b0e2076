#pragma once

#include "ui/timeline/LaneView.h"

namespace countertop {

/// A dashed line through `lanes` for each marker in view, with its text in the topmost where there is room.
void paintMarkers(QPainter& painter, const TimelineState& state, std::span<const QRect> lanes);

/// The texts of the markers within a few pixels of `x`.
QStringList markersNear(const TimelineState& state, double x);

} // namespace countertop
