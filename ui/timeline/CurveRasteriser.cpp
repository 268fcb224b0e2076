#include "ui/timeline/CurveRasteriser.h"

#include "ui/common/Theme.h"
#include "ui/timeline/RoundPen.h"

#include <cmath>
#include <utility>

namespace countertop {
namespace {

// The view's edge cuts the first piece of a trace, so this much of it changes with every scroll.
constexpr double cutWidth = 4;

/// The x up to which both look the same from `from` on, once the earlier ones have moved left by `shift`.
double sameUntil(std::span<const Curve> earlier, std::span<const Curve> now, double shift, double from)
{
    const auto looks = [](const Curve& curve) { return std::tuple(curve.colour, curve.style, curve.hasExtremes()); };
    if (!std::ranges::equal(earlier, now, {}, looks, looks))
        return from;
    double until = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i < now.size(); ++i)
        until = std::min(until, firstDifference(earlier[i].runs, now[i].runs, shift, from));
    return until;
}

} // namespace

const QImage& CurveRasteriser::render(std::vector<Curve> curves, const QRect& area, double baseline, qreal pixelRatio,
                                      std::optional<int> scrolled)
{
    const int reach = RoundPen::reachAt(pixelRatio);
    const bool isInPlace = area == m_area && baseline == m_baseline;
    int kept = m_canvas.slide(area.size() * pixelRatio, pixelRatio, isInPlace ? scrolled : std::nullopt);
    if (kept > 0) {
        const double same = sameUntil(m_curves, curves, scrolled.value_or(0) / pixelRatio, area.left() + cutWidth);
        kept = static_cast<int>(std::min<double>(kept, (same - area.left()) * pixelRatio)) - reach - 1;
    }
    m_curves = std::move(curves);
    m_area = area;
    m_baseline = baseline;

    const int cut = qRound(2 * cutWidth * pixelRatio) + reach;
    if (kept > cut)
        draw(0, cut);
    draw(kept > cut ? kept : 0, image().width());
    return image();
}

void CurveRasteriser::draw(int firstColumn, int endColumn)
{
    const Strip strip{m_area.topLeft(), image().devicePixelRatio(), image().height(), firstColumn, endColumn};
    for (int y = 0; y < strip.height; ++y)
        std::fill(m_canvas.row(y) + strip.begin, m_canvas.row(y) + strip.end, 0);
    std::vector<CurveSpans> spans;
    spans.reserve(m_curves.size());
    for (const Curve& curve : m_curves) {
        spans.emplace_back(curve.runs, strip, RoundPen::reachAt(strip.pixelRatio), SlidingImage::pixelsAtOnce);
        if (curve.isFilled())
            fill(curve, spans.back(), strip);
    }
    const RoundPen pen(m_canvas, strip);
    for (std::size_t i = 0; i < spans.size(); ++i) {
        if (m_curves[i].hasExtremes())
            pen.stroke(spans[i], CurveSpans::Of::Extremes, withAlpha(m_curves[i].colour, Curve::extremesAlpha), false);
    }
    for (std::size_t i = 0; i < spans.size(); ++i)
        pen.stroke(spans[i], CurveSpans::Of::Line, m_curves[i].colour, m_curves[i].style == Curve::Style::Dashed);
}

void CurveRasteriser::fill(const Curve& curve, const CurveSpans& spans, const Strip& strip)
{
    const int height = strip.height;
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
    const int baseRow = rowAt((m_baseline - strip.origin.y()) * strip.pixelRatio);
    const CurveSpans::Height* tops = spans.tops(CurveSpans::Of::Line, CurveSpans::perPixel / 2);
    const CurveSpans::Height* bottoms = spans.bottoms(CurveSpans::Of::Line, CurveSpans::perPixel / 2);
    const double halfUnit = 0.5 / (1 << strip.heightBits());
    const std::ptrdiff_t rowStep = m_canvas.rowStep();
    for (int x = 0; x < strip.end - strip.begin; ++x) {
        const int lineRow = tops[x] <= bottoms[x] ? rowAt((tops[x] + bottoms[x]) * halfUnit) : baseRow;
        QRgb* column = m_canvas.row(0) + strip.begin + x;
        for (int y = std::min(lineRow, baseRow); y < std::max(lineRow, baseRow); ++y)
            column[y * rowStep] = shades[y];
    }
}

} // namespace countertop
