#include "models/analysis/RoundScale.h"
#include "models/base/Quantity.h"
#include "ui/charts/ChartPainter.h"

#include <QtMath>

namespace countertop {
namespace {

RoundScale scaleAround(const PointChart& chart, ChartValue PointChart::Point::* axis, bool fromZero, double mostSteps)
{
    double low = fromZero ? 0 : std::numeric_limits<double>::max();
    double high = std::numeric_limits<double>::lowest();
    for (const auto& curve : chart.curves) {
        for (const PointChart::Point& point : curve) {
            const ChartValue& value = point.*axis;
            low = std::min(low,
                           value.mean < 0 ? value.mean - value.interval : std::max(value.mean - value.interval, 0.0));
            high = std::max(high, value.mean + value.interval);
        }
    }
    return RoundScale::covering(low, high, std::max(qRound(mostSteps), 2));
}

} // namespace

struct ChartPainter::Axes {
    QRectF plot;
    RoundScale across;
    RoundScale up;

    QPointF at(double x, double y) const
    {
        const auto shareOf = [](const RoundScale& scale, double value) {
            return std::clamp((value - scale.low()) / (scale.high() - scale.low()), 0.0, 1.0);
        };
        return {plot.left() + plot.width() * shareOf(across, x), plot.bottom() - plot.height() * shareOf(up, y)};
    }
};

void ChartPainter::paint(const PointChart& points, QRectF area)
{
    const Axes axes = paintAxes(points, area);
    for (std::size_t curve = 0; curve < points.curves.size(); ++curve)
        paintCurve(points.curves[curve], colourOf(curve), axes);
    paintLabels(points, axes);
}

ChartPainter::Axes ChartPainter::paintAxes(const PointChart& points, QRectF area)
{
    const double em = smallFont().pixelSize();
    const bool hasSteps = !points.steps.isEmpty();
    const QRectF plot = area.adjusted(5 * em, em / 2, -2 * em, -3.4 * em);
    const Axes axes{plot,
                    hasSteps ? RoundScale{-0.5, 1, static_cast<int>(points.steps.size())}
                             : scaleAround(points, &PointChart::Point::x, false, plot.width() / 80),
                    scaleAround(points, &PointChart::Point::y, hasSteps, plot.height() / 32)};
    for (int tick = 0; tick <= axes.up.steps; ++tick) {
        const double y = std::floor(axes.at(0, axes.up.edge(tick)).y());
        m_painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), tick == 0 ? m_theme.border : m_theme.grid);
        write({area.left() - 8, y - em, plot.left() - area.left(), 2 * em}, Qt::AlignRight,
              formatTick(axes.up.edge(tick), m_chart.measure), m_theme.faintText);
    }

    double widestStep = 0;
    for (const QString& step : points.steps)
        widestStep = std::max(widestStep, std::min(widthOf(step), 8 * em));
    const double pitch = plot.width() / axes.across.steps;
    const int stride = qCeil((widestStep + em) / pitch);
    for (int tick = 0; tick < axes.across.steps + (hasSteps ? 0 : 1); tick += stride) {
        const double x = std::floor(axes.at(hasSteps ? tick : axes.across.edge(tick), 0).x());
        const double room = stride * pitch - 4;
        m_painter.fillRect(QRectF(x, plot.top(), 1, plot.height()), m_theme.grid);
        write({x - room / 2, plot.bottom(), room, 2 * em}, Qt::AlignHCenter,
              hasSteps ? points.steps[tick] : formatTick(axes.across.edge(tick), points.across), m_theme.faintText);
    }
    write({plot.left(), plot.bottom() + 1.7 * em, plot.width(), 1.6 * em}, Qt::AlignHCenter, points.acrossTitle,
          m_theme.faintText);
    return axes;
}

void ChartPainter::paintCurve(const std::vector<PointChart::Point>& curve, const QColor& colour, const Axes& axes)
{
    const QColor pale = blend(m_theme.card, colour, 0.55F);
    QPolygonF line;
    for (const auto& [x, y, label, isStressed] : curve) {
        paintWhisker(axes.at(x.mean - x.interval, y.mean), axes.at(x.mean + x.interval, y.mean), pale);
        paintWhisker(axes.at(x.mean, y.mean - y.interval), axes.at(x.mean, y.mean + y.interval), pale);
        if (isStressed)
            line << axes.at(x.mean, y.mean);
    }
    m_painter.setPen(QPen(colour, 1.5));
    m_painter.drawPolyline(line);
    const double radius = curve.size() > 60 ? 1.5 : 3.5;
    for (const PointChart::Point& point : curve) {
        m_painter.setBrush(point.isStressed ? colour : m_theme.card);
        m_painter.drawEllipse(axes.at(point.x.mean, point.y.mean), radius, radius);
    }
}

/// Each goes to the first free place around its point, and the stressed ones choose first.
void ChartPainter::paintLabels(const PointChart& points, const Axes& axes)
{
    std::vector<PointChart::Point> all;
    for (const auto& curve : points.curves)
        all.insert(all.end(), curve.begin(), curve.end());
    std::ranges::stable_partition(all, &PointChart::Point::isStressed);
    std::vector<QRectF> taken(all.size());
    std::ranges::transform(all, taken.begin(), [&](const PointChart::Point& point) {
        return QRectF(axes.at(point.x.mean, point.y.mean) - QPointF(4, 4), QSizeF(8, 8));
    });

    for (const PointChart::Point& point : all) {
        const QPointF at = axes.at(point.x.mean, point.y.mean);
        const QSizeF size(std::min(widthOf(point.label), axes.plot.width() / 3), m_painter.fontMetrics().height());
        for (const QPointF corner :
             {QPointF(6, -size.height() - 1), QPointF(-size.width() - 6, 1), QPointF(6, 1),
              QPointF(-size.width() - 6, -size.height() - 1), QPointF(-size.width() / 2, -size.height() - 8),
              QPointF(-size.width() / 2, 8), QPointF(-4, -size.height() - 12), QPointF(-4, -2 * size.height() - 4)}) {
            const QRectF box(at + corner, size);
            if (point.label.isEmpty() || !axes.plot.adjusted(0, -size.height(), size.height(), 0).contains(box) ||
                std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
                continue;
            write(box, Qt::AlignLeft, point.label, point.isStressed ? m_theme.text : m_theme.faintText);
            taken.push_back(box);
            break;
        }
    }
}

} // namespace countertop
