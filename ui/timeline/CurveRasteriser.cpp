#include "ui/timeline/CurveRasteriser.h"

#include "ui/theme/Theme.h"

#include <array>
#include <cmath>

namespace countertop {
namespace {

constexpr int spansPerPixel = 3;
constexpr float nowhere = 1e9F;

// The view's edge cuts the first piece of a trace, so this much of it changes with every scroll.
constexpr double cutWidth = 4;

/// Scales all four channels of a premultiplied pixel by `factor` / 256, two at a time.
QRgb scaledPixel(QRgb pixel, unsigned factor)
{
    return ((((pixel & 0x00FF00FFU) * factor) >> 8U) & 0x00FF00FFU) |
           ((((pixel >> 8U) & 0x00FF00FFU) * factor) & 0xFF00FF00U);
}

QRgb pixelOver(QRgb below, QRgb ink)
{
    return ink + scaledPixel(below, 256 - qAlpha(ink));
}

/// The x up to which both look the same from `from` on, once the earlier ones have moved left by `shift`.
double sameUntil(std::span<const Curve> earlier, std::span<const Curve> now, double shift, double from)
{
    const auto looks = [](const Curve& curve) { return std::tuple(curve.colour, curve.style, curve.hasExtremes()); };
    if (!std::ranges::equal(earlier, now, {}, looks, looks))
        return from;
    double until = nowhere;
    for (std::size_t i = 0; i < now.size(); ++i)
        until = std::min(until, firstDifference(earlier[i].runs, now[i].runs, shift, from));
    return until;
}

} // namespace

const QImage& CurveRasteriser::render(std::vector<Curve> curves, const QRect& area, double baseline, qreal pixelRatio,
                                      std::optional<int> scrolled)
{
    const bool isInPlace = area == m_area && baseline == m_baseline;
    int kept = m_canvas.slide(area.size() * pixelRatio, pixelRatio, isInPlace ? scrolled : std::nullopt);
    if (kept > 0) {
        const double same = sameUntil(m_curves, curves, scrolled.value_or(0) / pixelRatio, area.left() + cutWidth);
        kept = static_cast<int>(std::min<double>(kept, (same - area.left()) * pixelRatio)) - penReach() - 1;
    }
    m_curves = std::move(curves);
    m_area = area;
    m_baseline = baseline;

    const int cut = qRound(2 * cutWidth * pixelRatio) + penReach();
    if (kept > cut)
        draw({0, cut});
    draw({kept > cut ? kept : 0, image().width()});
    return image();
}

/// In spans, to each side.
int CurveRasteriser::penReach() const
{
    return qRound((Curve::penWidth * image().devicePixelRatio() * spansPerPixel - 1) / 2);
}

void CurveRasteriser::draw(Columns columns)
{
    for (int y = 0; y < image().height(); ++y)
        std::fill(m_canvas.row(y) + columns.begin, m_canvas.row(y) + columns.end, 0);
    for (const Curve& curve : m_curves) {
        if (curve.isFilled()) {
            collectSpans(curve.runs, &TracePoint::y, &TracePoint::y, columns);
            fill(curve, columns);
        }
    }
    for (const Curve& curve : m_curves) {
        if (curve.hasExtremes()) {
            collectSpans(curve.runs, &TracePoint::top, &TracePoint::bottom, columns);
            stroke(withAlpha(curve.colour, Curve::extremesAlpha), false, columns);
        }
    }
    for (const Curve& curve : m_curves) {
        collectSpans(curve.runs, &TracePoint::y, &TracePoint::y, columns);
        stroke(curve.colour, curve.style == Curve::Style::Dashed, columns);
    }
}

/// The spans have the pen's reach as an empty margin on both sides.
void CurveRasteriser::collectSpans(std::span<const TraceRun> runs, Edge top, Edge bottom, Columns columns)
{
    const qreal ratio = image().devicePixelRatio();
    const int reach = penReach();
    const int count = image().width() * spansPerPixel;
    m_spans.resize(count + 2 * reach);
    std::fill_n(m_spans.begin() + std::ptrdiff_t{columns.begin} * spansPerPixel,
                (columns.end - columns.begin) * spansPerPixel + 2 * reach, Span{nowhere, -nowhere});
    const int firstWanted = std::max(columns.begin * spansPerPixel - reach, 0);
    const int lastWanted = std::min(columns.end * spansPerPixel + reach, count) - 1;

    const auto placeOf = [&](const TracePoint& point) { return (point.x - m_area.left()) * ratio * spansPerPixel; };
    const auto heightOf = [&](double y) { return static_cast<float>((y - m_area.top()) * ratio); };
    for (const TraceRun& run : runs) {
        const auto wanted = std::ranges::lower_bound(run, firstWanted - 1.0, {}, placeOf) - run.begin();
        for (auto i = std::max<std::ptrdiff_t>(wanted, 1); i < std::ssize(run); ++i) {
            const TracePoint& from = run[i - 1];
            const TracePoint& to = run[i];
            const double left = placeOf(from);
            const double right = placeOf(to);
            const int first = std::max(std::min(static_cast<int>(left), count - 1), firstWanted);
            if (first > lastWanted)
                break;
            const double perSpan = 1 / std::max(right - left, 1e-9);
            const Span start{heightOf(from.*top), heightOf(from.*bottom)};
            const Span rise{heightOf(to.*top) - start.top, heightOf(to.*bottom) - start.bottom};
            const auto spanAt = [&](int at) {
                const auto share = static_cast<float>(std::clamp((at - left) * perSpan, 0.0, 1.0));
                return Span{start.top + rise.top * share, start.bottom + rise.bottom * share};
            };
            Span before = spanAt(first);
            for (int at = first; at <= std::min(static_cast<int>(right), lastWanted); ++at) {
                const Span after = spanAt(at + 1);
                Span& span = m_spans[at + reach];
                span.top = std::min({span.top, before.top, after.top});
                span.bottom = std::max({span.bottom, before.bottom, after.bottom});
                before = after;
            }
        }
    }
}

void CurveRasteriser::fill(const Curve& curve, Columns columns)
{
    const int height = image().height();
    const QRgb opaque = curve.colour.rgb();
    std::vector<QRgb> shades(height);
    for (int y = 0; y < height; ++y) {
        const float depth = (static_cast<float>(y) + 0.5F) / static_cast<float>(height);
        const float alpha = curve.style == Curve::Style::Layer
                                ? Curve::layerAlpha
                                : std::lerp(Curve::fillAlphaAtTop, Curve::fillAlphaAtBottom, depth);
        shades[y] = qPremultiply(qRgba(qRed(opaque), qGreen(opaque), qBlue(opaque), qRound(alpha * 255)));
    }

    const auto rowAt = [&](double y) { return std::clamp(static_cast<int>(std::ceil(y - 0.5)), 0, height); };
    const int baseRow = rowAt((m_baseline - m_area.top()) * image().devicePixelRatio());
    const int middleSpan = penReach() + spansPerPixel / 2;
    const std::ptrdiff_t rowStep = m_canvas.rowStep();
    for (int x = columns.begin; x < columns.end; ++x) {
        const Span& span = m_spans[x * spansPerPixel + middleSpan];
        const int lineRow = span.top <= span.bottom ? rowAt((span.top + span.bottom) / 2) : baseRow;
        QRgb* column = m_canvas.row(0) + x;
        for (int y = std::min(lineRow, baseRow); y < std::max(lineRow, baseRow); ++y)
            column[y * rowStep] = shades[y];
    }
}

void CurveRasteriser::stroke(const QColor& colour, bool isDashed, Columns columns)
{
    // A round pen: each span grows by the pen's height above its neighbours within reach.
    const int reach = penReach();
    std::vector<float> penHeights;
    for (int offset = -reach; offset <= reach; ++offset)
        penHeights.push_back(static_cast<float>(std::sqrt(std::pow(reach + 0.5, 2) - offset * offset) / spansPerPixel));

    const QRgb pixel = qPremultiply(colour.rgba());
    const std::ptrdiff_t rowStep = m_canvas.rowStep();
    const auto height = static_cast<float>(image().height());
    const auto rowAt = [&](float y) { return static_cast<int>(std::clamp(y, 0.0F, height)); };
    const int dashPeriod = qRound(8 * image().devicePixelRatio());
    for (int x = columns.begin; x < columns.end; ++x) {
        if (isDashed && (x + m_canvas.distance()) % dashPeriod >= dashPeriod * 5 / 8)
            continue;
        std::array<Span, spansPerPixel> parts{};
        Span touched{nowhere, -nowhere};
        Span solid{-nowhere, nowhere};
        for (int part = 0; part < spansPerPixel; ++part) {
            const Span* neighbour = &m_spans[x * spansPerPixel + part];
            Span inked{nowhere, -nowhere};
            for (const float penHeight : penHeights) {
                inked = {std::min(inked.top, neighbour->top - penHeight),
                         std::max(inked.bottom, neighbour->bottom + penHeight)};
                ++neighbour;
            }
            parts[part] = inked;
            touched = {std::min(touched.top, inked.top), std::max(touched.bottom, inked.bottom)};
            solid = {std::max(solid.top, inked.top), std::min(solid.bottom, inked.bottom)};
        }

        QRgb* column = m_canvas.row(0) + x;
        const auto blendRows = [&](int begin, int end) {
            for (int y = begin; y < end; ++y) {
                const auto top = static_cast<float>(y);
                float covered = 0;
                for (const Span& part : parts)
                    covered += std::max(0.0F, std::min(part.bottom, top + 1) - std::max(part.top, top));
                const QRgb ink = scaledPixel(pixel, static_cast<unsigned>(covered * (256.0F / spansPerPixel)));
                column[y * rowStep] = pixelOver(column[y * rowStep], ink);
            }
        };
        const int end = rowAt(touched.bottom + 1);
        const int solidBegin = std::min(rowAt(solid.top + 1), end);
        const int solidEnd = std::max(rowAt(solid.bottom), solidBegin);
        blendRows(rowAt(touched.top), solidBegin);
        for (int y = solidBegin; y < solidEnd; ++y)
            column[y * rowStep] = pixelOver(column[y * rowStep], pixel);
        blendRows(solidEnd, end);
    }
}

} // namespace countertop
