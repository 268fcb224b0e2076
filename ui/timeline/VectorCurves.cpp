#include "ui/timeline/VectorCurves.h"

#include "ui/common/Theme.h"

#include <QPainter>

namespace countertop {
namespace {

QPolygonF polyline(const TraceRun& run, float TracePoint::* edge)
{
    QPolygonF line;
    for (const TracePoint& point : run)
        line << QPointF(point.x, point.*edge);
    return line;
}

} // namespace

void drawVectorCurves(QPainter& painter, std::span<const Curve> curves, double baseline, const QColor& background)
{
    const auto pen = [](const QColor& colour) {
        return QPen(colour, Curve::penWidth, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    };
    painter.setPen(Qt::NoPen);
    for (const Curve& curve : curves) {
        painter.setBrush(curve.style == Curve::Style::Layer
                             ? blend(background, curve.colour, Curve::layerAlpha)
                             : withAlpha(curve.colour, (Curve::fillAlphaAtTop + Curve::fillAlphaAtBottom) / 2));
        for (const TraceRun& run : curve.isFilled() ? std::span(curve.runs) : std::span<const TraceRun>())
            painter.drawPolygon(polyline(run, &TracePoint::y)
                                << QPointF(run.back().x, baseline) << QPointF(run.front().x, baseline));
    }
    for (const Curve& curve : curves) {
        const bool showsExtremes = curve.hasExtremes();
        QPen linePen = pen(curve.colour);
        linePen.setStyle(curve.style == Curve::Style::Dashed ? Qt::DashLine : Qt::SolidLine);
        for (const TraceRun& run : curve.runs) {
            if (showsExtremes) {
                QPolygonF band = polyline(run, &TracePoint::bottom);
                std::ranges::reverse(band);
                painter.setPen(pen(withAlpha(curve.colour, Curve::extremesAlpha * 0.7F)));
                painter.setBrush(withAlpha(curve.colour, Curve::extremesAlpha * 0.7F));
                painter.drawPolygon(band << polyline(run, &TracePoint::top));
            }
            painter.setPen(linePen);
            painter.drawPolyline(polyline(run, &TracePoint::y));
        }
    }
}

} // namespace countertop
