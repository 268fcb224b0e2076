#include "ui/timeline/CurveRasteriser.h"

#include "ui/theme/Theme.h"

#include <QPainter>

#include <cmath>

namespace countertop {
namespace {

constexpr int spansPerPixel = 3;
constexpr double penWidth = 1.6;
constexpr float extremesAlpha = 0.45F;
constexpr float fillAlphaAtTop = 0.22F;
constexpr float fillAlphaAtBottom = 0.05F;
constexpr float layerAlpha = 0.4F;
constexpr float nowhere = 1e9F;

/// Scales all four channels of a premultiplied pixel by `factor` / 256, two at a time.
QRgb scaledPixel(QRgb pixel, unsigned factor)
{
    return ((((pixel & 0x00FF00FFU) * factor) >> 8U) & 0x00FF00FFU) |
           ((((pixel >> 8U) & 0x00FF00FFU) * factor) & 0xFF00FF00U);
}

bool isFilled(const Curve& curve)
{
    return curve.style == Curve::Style::Shaded || curve.style == Curve::Style::Layer;
}

bool hasExtremes(const Curve& curve)
{
    return std::ranges::any_of(curve.runs, [](const TraceRun& run) {
        return std::ranges::any_of(run, [](const TracePoint& point) { return point.bottom - point.top > 1; });
    });
}

QPolygonF polyline(const TraceRun& run, double TracePoint::* edge)
{
    QPolygonF line;
    for (const TracePoint& point : run)
        line << QPointF(point.x, point.*edge);
    return line;
}

} // namespace

const QImage& CurveRasteriser::render(std::span<const Curve> curves, const QRect& area, double baseline,
                                      qreal pixelRatio)
{
    const QSize size = (area.size() * pixelRatio).expandedTo({1, 1});
    if (m_image.size() != size)
        m_image = QImage(size, QImage::Format_ARGB32_Premultiplied);
    m_image.setDevicePixelRatio(pixelRatio);
    m_image.fill(Qt::transparent);
    m_origin = area.topLeft();
    for (const Curve& curve : curves) {
        if (isFilled(curve))
            fill(curve, (baseline - m_origin.y()) * pixelRatio);
    }
    for (const Curve& curve : curves) {
        if (hasExtremes(curve)) {
            collectSpans(curve.runs, &TracePoint::top, &TracePoint::bottom);
            stroke(withAlpha(curve.colour, extremesAlpha));
        }
    }
    for (const Curve& curve : curves) {
        collectSpans(curve.runs, &TracePoint::y, &TracePoint::y);
        stroke(curve.colour, curve.style == Curve::Style::Dashed);
    }
    return m_image;
}

void CurveRasteriser::collectSpans(std::span<const TraceRun> runs, Edge top, Edge bottom)
{
    const qreal ratio = m_image.devicePixelRatio();
    const int count = m_image.width() * spansPerPixel;
    m_spans.assign(count, {nowhere, -nowhere});

    for (const TraceRun& run : runs) {
        for (std::size_t i = 1; i < run.size(); ++i) {
            const TracePoint& from = run[i - 1];
            const TracePoint& to = run[i];
            const double left = (from.x - m_origin.x()) * ratio * spansPerPixel;
            const double right = (to.x - m_origin.x()) * ratio * spansPerPixel;
            const double perSpan = 1 / std::max(right - left, 1e-9);
            const auto edgeAt = [&](Edge edge, double x) {
                const double share = std::clamp((x - left) * perSpan, 0.0, 1.0);
                return static_cast<float>((from.*edge + (to.*edge - from.*edge) * share - m_origin.y()) * ratio);
            };
            const int last = std::clamp(static_cast<int>(right), 0, count - 1);
            for (int at = std::clamp(static_cast<int>(left), 0, count - 1); at <= last; ++at) {
                Span& span = m_spans[at];
                span.top = std::min({span.top, edgeAt(top, at), edgeAt(top, at + 1)});
                span.bottom = std::max({span.bottom, edgeAt(bottom, at), edgeAt(bottom, at + 1)});
            }
        }
    }
}

void CurveRasteriser::fill(const Curve& curve, double baseline)
{
    collectSpans(curve.runs, &TracePoint::y, &TracePoint::y);
    const int width = m_image.width();
    std::vector<Span> columns(width, {0, 0});
    for (int x = 0; x < width; ++x) {
        const Span& span = m_spans[x * spansPerPixel + spansPerPixel / 2];
        const float middle = (span.top + span.bottom) / 2;
        if (span.top <= span.bottom)
            columns[x] = {std::min(middle, static_cast<float>(baseline)),
                          std::max(middle, static_cast<float>(baseline))};
    }
    for (int y = 0; y < m_image.height(); ++y) {
        const float centre = static_cast<float>(y) + 0.5F;
        const float alpha = std::lerp(fillAlphaAtTop, fillAlphaAtBottom, centre / static_cast<float>(m_image.height()));
        const QRgb pixel =
            qPremultiply(withAlpha(curve.colour, curve.style == Curve::Style::Layer ? layerAlpha : alpha).rgba());
        auto* row = reinterpret_cast<QRgb*>(m_image.scanLine(y));
        for (int x = 0; x < width; ++x)
            row[x] = centre >= columns[x].top && centre < columns[x].bottom ? pixel : row[x];
    }
}

void CurveRasteriser::stroke(const QColor& colour, bool isDashed)
{
    // A round pen: each span grows by the pen's height above its neighbours within reach.
    const int reach = qRound((penWidth * m_image.devicePixelRatio() * spansPerPixel - 1) / 2);
    std::vector<float> penHeights;
    for (int offset = -reach; offset <= reach; ++offset)
        penHeights.push_back(static_cast<float>(std::sqrt(std::pow(reach + 0.5, 2) - offset * offset) / spansPerPixel));

    const QRgb pixel = qPremultiply(colour.rgba());
    auto* pixels = reinterpret_cast<QRgb*>(m_image.bits());
    const int width = m_image.width();
    const auto height = static_cast<float>(m_image.height());
    const int dashPeriod = qRound(8 * m_image.devicePixelRatio());
    for (int x = 0; x < width; ++x) {
        if (isDashed && x % dashPeriod >= dashPeriod * 5 / 8)
            continue;
        std::array<Span, spansPerPixel> parts{};
        Span whole{height, 0};
        for (int part = 0; part < spansPerPixel; ++part) {
            const int centre = x * spansPerPixel + part;
            Span inked{nowhere, -nowhere};
            for (int at = std::max(centre - reach, 0); at <= std::min(centre + reach, width * spansPerPixel - 1);
                 ++at) {
                inked.top = std::min(inked.top, m_spans[at].top - penHeights[at - centre + reach]);
                inked.bottom = std::max(inked.bottom, m_spans[at].bottom + penHeights[at - centre + reach]);
            }
            parts[part] = inked;
            whole = {std::min(whole.top, inked.top), std::max(whole.bottom, inked.bottom)};
        }

        const int end = static_cast<int>(std::ceil(std::min(whole.bottom, height)));
        for (int y = static_cast<int>(std::max(whole.top, 0.0F)); y < end; ++y) {
            const auto top = static_cast<float>(y);
            float covered = 0;
            for (const Span& part : parts)
                covered += std::max(0.0F, std::min(part.bottom, top + 1) - std::max(part.top, top));
            const QRgb ink = scaledPixel(pixel, static_cast<unsigned>(covered * 256 / spansPerPixel));
            QRgb& target = pixels[y * width + x];
            target = ink + scaledPixel(target, 256 - qAlpha(ink));
        }
    }
}

void drawVectorCurves(QPainter& painter, std::span<const Curve> curves, double baseline, const QColor& background)
{
    const auto pen = [](const QColor& colour) {
        return QPen(colour, penWidth, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    };
    painter.setPen(Qt::NoPen);
    for (const Curve& curve : curves) {
        painter.setBrush(curve.style == Curve::Style::Layer
                             ? blend(background, curve.colour, layerAlpha)
                             : withAlpha(curve.colour, (fillAlphaAtTop + fillAlphaAtBottom) / 2));
        for (const TraceRun& run : isFilled(curve) ? std::span(curve.runs) : std::span<const TraceRun>())
            painter.drawPolygon(polyline(run, &TracePoint::y)
                                << QPointF(run.back().x, baseline) << QPointF(run.front().x, baseline));
    }
    for (const Curve& curve : curves) {
        const bool showsExtremes = hasExtremes(curve);
        QPen linePen = pen(curve.colour);
        linePen.setStyle(curve.style == Curve::Style::Dashed ? Qt::DashLine : Qt::SolidLine);
        for (const TraceRun& run : curve.runs) {
            if (showsExtremes) {
                QPolygonF band = polyline(run, &TracePoint::bottom);
                std::ranges::reverse(band);
                painter.setPen(pen(withAlpha(curve.colour, extremesAlpha * 0.7F)));
                painter.setBrush(withAlpha(curve.colour, extremesAlpha * 0.7F));
                painter.drawPolygon(band << polyline(run, &TracePoint::top));
            }
            painter.setPen(linePen);
            painter.drawPolyline(polyline(run, &TracePoint::y));
        }
    }
}

} // namespace countertop
