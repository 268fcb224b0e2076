#pragma once

#include <QColor>
#include <QRect>

class QPainter;

namespace countertop {

/// A rounded box with a border of one pixel just inside `rect`. The painter's pen and brush are changed.
void paintBox(QPainter& painter, const QRect& rect, int radius, const QColor& fill, const QColor& border);

} // namespace countertop
