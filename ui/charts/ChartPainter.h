#pragma once

#include "models/view/ResultCharts.h"
#include "ui/common/Theme.h"

#include <QPainter>

namespace countertop {

/// Draws one chart as a card, on any thread.
class ChartPainter {
public:
    ChartPainter(QPainter& painter, const Theme& theme, const ResultChart& chart);

    static int heightOf(const ResultChart& chart);
    void paint(const QRect& card);

private:
    void paintHeading(QRectF row);
    void write(const QRectF& box, Qt::Alignment side, const QString& text, const QColor& colour);
    double widthOf(const QString& text) const { return m_painter.fontMetrics().horizontalAdvance(text) + 1; }
    QColor colourOf(std::size_t series) const { return m_theme.series.at(series % Theme::seriesColourCount); }
    void paintWhisker(QPointF from, QPointF to, const QColor& colour);

    // In BarPainting.cpp.
    static int heightOf(const BarChart::Row& row);
    void paint(const BarChart& bars, QRectF area);

    // In PointPainting.cpp.
    struct Axes;
    void paint(const PointChart& points, QRectF area);
    Axes paintAxes(const PointChart& points, QRectF area);
    void paintCurve(const std::vector<PointChart::Point>& curve, const QColor& colour, const Axes& axes);
    void paintLabels(const PointChart& points, const Axes& axes);

    QPainter& m_painter;
    const Theme& m_theme;
    const ResultChart& m_chart;
};

} // namespace countertop
