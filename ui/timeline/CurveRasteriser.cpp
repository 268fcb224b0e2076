#include "ui/timeline/CurveRasteriser.h"

#include "ui/theme/Theme.h"

#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <utility>

namespace countertop {
namespace {

constexpr int spansPerPixel = 3;
constexpr float nowhere = 1e9F;

// The view's edge cuts the first piece of a trace, so this much of it changes with every scroll.
constexpr double cutWidth = 4;

// Strokes are drawn four columns at a time, in the compiler's portable vectors.
constexpr int columnsAtOnce = SlidingImage::pixelsAtOnce;
using Floats [[gnu::vector_size(4 * columnsAtOnce)]] = float;
using Integers [[gnu::vector_size(4 * columnsAtOnce)]] = std::int32_t;
using Pixels [[gnu::vector_size(4 * columnsAtOnce)]] = QRgb;
using Channels [[gnu::vector_size(4 * columnsAtOnce)]] = std::uint16_t;

Floats lesser(Floats one, Floats other)
{
    return one < other ? one : other;
}

Floats greater(Floats one, Floats other)
{
    return one > other ? one : other;
}

Floats withinOne(Floats shares)
{
    return lesser(greater(shares, Floats{}), Floats{} + 1);
}

float leastOf(Floats all)
{
    return std::min({all[0], all[1], all[2], all[3]});
}

float greatestOf(Floats all)
{
    return std::max({all[0], all[1], all[2], all[3]});
}

template <typename Vector>
Vector loadFrom(const void* place)
{
    Vector loaded;
    std::memcpy(&loaded, place, sizeof loaded);
    return loaded;
}

template <typename Vector>
void storeTo(void* place, Vector stored)
{
    std::memcpy(place, &stored, sizeof stored);
}

/// Scales all four channels of premultiplied pixels by `factors` / 256.
Pixels scaledPixels(Pixels pixels, Pixels factors)
{
    const auto both = std::bit_cast<Channels>(factors | factors << 16U);
    const auto channels = std::bit_cast<Channels>(pixels);
    return std::bit_cast<Pixels>(((channels & 0xFFU) * both) >> 8U | (((channels >> 8U) * both) & 0xFF00U));
}

void putOver(QRgb* below, Pixels ink)
{
    storeTo(below, ink + scaledPixels(loadFrom<Pixels>(below), 256 - (ink >> 24U)));
}

/// From the twelve spans of four columns in their order, to each column's first, second and third.
std::array<Floats, spansPerPixel> byPart(const std::array<Floats, spansPerPixel>& spans)
{
    const auto& [left, middle, right] = spans;
    return {Floats{left[0], left[3], middle[2], right[1]}, Floats{left[1], middle[0], middle[3], right[2]},
            Floats{left[2], middle[1], right[0], right[3]}};
}

/// From where to where a pen has gone in neighbouring columns, for each of a pixel's spans.
struct InkedColumns {
    std::array<Floats, spansPerPixel> tops;
    std::array<Floats, spansPerPixel> bottoms;

    void blendInto(QRgb* firstRow, std::ptrdiff_t rowStep, int height, Pixels pen) const
    {
        const auto rowAt = [&](float y) { return static_cast<int>(std::clamp(y, 0.0F, static_cast<float>(height))); };
        const auto blendRows = [&](int begin, int end) {
            for (int y = begin; y < end; ++y) {
                const Floats top = Floats{} + static_cast<float>(y);
                Floats covered{};
#pragma GCC unroll 3
                for (int part = 0; part < spansPerPixel; ++part)
                    covered += greater(lesser(bottoms[part], top + 1) - greater(tops[part], top), Floats{});
                const Integers factors = __builtin_convertvector(covered * (256.0F / spansPerPixel), Integers);
                putOver(firstRow + y * rowStep, scaledPixels(pen, std::bit_cast<Pixels>(factors)));
            }
        };
        const int end = rowAt(greatestOf(greater(greater(bottoms[0], bottoms[1]), bottoms[2])) + 1);
        const int solidBegin = std::min(rowAt(greatestOf(greater(greater(tops[0], tops[1]), tops[2])) + 1), end);
        const int solidEnd = std::max(rowAt(leastOf(lesser(lesser(bottoms[0], bottoms[1]), bottoms[2]))), solidBegin);
        blendRows(rowAt(leastOf(lesser(lesser(tops[0], tops[1]), tops[2]))), solidBegin);
        for (int y = solidBegin; y < solidEnd; ++y)
            putOver(firstRow + y * rowStep, pen);
        blendRows(solidEnd, end);
    }
};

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
    const int margins = 2 * reach + columnsAtOnce * spansPerPixel;
    for (const auto& [edges, none] : {std::pair(&m_tops, nowhere), std::pair(&m_bottoms, -nowhere)}) {
        edges->resize(count + margins);
        std::fill_n(edges->begin() + std::ptrdiff_t{columns.begin} * spansPerPixel,
                    (columns.end - columns.begin) * spansPerPixel + margins, none);
    }
    const int firstWanted = std::max(columns.begin * spansPerPixel - reach, 0);
    const int lastWanted = std::min(columns.end * spansPerPixel + reach, count) - 1;

    const QPointF origin = m_area.topLeft();
    const auto placeOf = [=](const TracePoint& point) { return (point.x - origin.x()) * ratio * spansPerPixel; };
    const auto heightsOf = [=](const TracePoint& point) {
        return Span{static_cast<float>((point.*top - origin.y()) * ratio),
                    static_cast<float>((point.*bottom - origin.y()) * ratio)};
    };
    float* const tops = m_tops.data() + reach;
    float* const bottoms = m_bottoms.data() + reach;
    for (const TraceRun& run : runs) {
        auto to = std::ranges::lower_bound(run, firstWanted - 1.0, {}, placeOf);
        if (to == run.end())
            continue;
        to -= to == run.begin() ? 0 : 1;
        double right = placeOf(*to);
        Span end = heightsOf(*to);
        while (++to != run.end()) {
            const double left = std::exchange(right, placeOf(*to));
            const Span start = std::exchange(end, heightsOf(*to));
            const int first = std::max(std::min(static_cast<int>(left), count - 1), firstWanted);
            if (first > lastWanted)
                break;
            const int last = std::min(static_cast<int>(right), lastWanted);
            const float perSpan = 1 / std::max(static_cast<float>(right - left), 1e-9F);
            for (int at = first; at <= last; at += columnsAtOnce) {
                const Floats offsets = Floats{0, 1, 2, 3} + static_cast<float>(at - left);
                const Floats entered = withinOne(offsets * perSpan);
                const Floats exited = withinOne((offsets + 1) * perSpan);
                const auto isReached = Integers{0, 1, 2, 3} <= last - at;
                const auto along = [](float from, float until, Floats shares) {
                    return from + (until - from) * shares;
                };
                const Floats highest = lesser(along(start.top, end.top, entered), along(start.top, end.top, exited));
                const Floats lowest =
                    greater(along(start.bottom, end.bottom, entered), along(start.bottom, end.bottom, exited));
                // The line runs from left to right, so only the first of these spans can have been reached before.
                storeTo(tops + at, lesser(isReached ? highest : nowhere, Floats{tops[at], nowhere, nowhere, nowhere}));
                storeTo(bottoms + at,
                        greater(isReached ? lowest : -nowhere, Floats{bottoms[at], -nowhere, -nowhere, -nowhere}));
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
        const Span span{m_tops[x * spansPerPixel + middleSpan], m_bottoms[x * spansPerPixel + middleSpan]};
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
    const int height = image().height();
    const int dashPeriod = qRound(8 * image().devicePixelRatio());
    for (int x = columns.begin; x < columns.end; x += columnsAtOnce) {
        std::array<Floats, spansPerPixel> tops{};
        std::array<Floats, spansPerPixel> bottoms{};
        for (int third = 0; third < spansPerPixel; ++third) {
            std::size_t neighbour = x * spansPerPixel + third * columnsAtOnce;
            Floats top = Floats{} + nowhere;
            Floats bottom = Floats{} - nowhere;
            for (const float penHeight : penHeights) {
                top = lesser(top, loadFrom<Floats>(&m_tops[neighbour]) - penHeight);
                bottom = greater(bottom, loadFrom<Floats>(&m_bottoms[neighbour]) + penHeight);
                ++neighbour;
            }
            tops[third] = top;
            bottoms[third] = bottom;
        }
        Pixels pen = Pixels{} + pixel;
        for (int column = 0; (isDashed || x + columnsAtOnce > columns.end) && column < columnsAtOnce; ++column) {
            const bool isInGap = isDashed && (x + column + m_canvas.distance()) % dashPeriod >= dashPeriod * 5 / 8;
            pen[column] = isInGap || x + column >= columns.end ? 0 : pixel;
        }
        InkedColumns{byPart(tops), byPart(bottoms)}.blendInto(m_canvas.row(0) + x, m_canvas.rowStep(), height, pen);
    }
}

} // namespace countertop
