#include "ui/timeline/RoundPen.h"

#include "ui/timeline/Curve.h"
#include "ui/timeline/WideVectors.h"

#include <array>
#include <bit>
#include <cmath>
#include <cstring>

namespace countertop {
namespace {

// Strokes are drawn eight columns at a time, in the compiler's portable vectors.
constexpr int columnsAtOnce = SlidingImage::pixelsAtOnce;
constexpr int thirds = CurveSpans::perPixel;
using Heights [[gnu::vector_size(2 * columnsAtOnce)]] = CurveSpans::Height;
using Words [[gnu::vector_size(2 * columnsAtOnce)]] = std::uint16_t;
using Pixels [[gnu::vector_size(2 * columnsAtOnce)]] = QRgb;

// A pixel's covered heights times its strength, without so many bits, are the ink's weight out of 256.
constexpr unsigned strengthBits = 7;
constexpr int fullCover = thirds << CurveSpans::mostHeightBits;
constexpr int fullStrength = ((256 << strengthBits) + fullCover - 1) / fullCover;

Heights lesser(Heights one, Heights other)
{
    return one < other ? one : other;
}

Heights greater(Heights one, Heights other)
{
    return one > other ? one : other;
}

int leastOf(Heights all)
{
    const auto pairsOf = [](Heights some) { return std::bit_cast<Pixels>(some); };
    all = lesser(all, std::bit_cast<Heights>(__builtin_shufflevector(pairsOf(all), pairsOf(all), 2, 3, 0, 1)));
    all = lesser(all, std::bit_cast<Heights>(__builtin_shufflevector(pairsOf(all), pairsOf(all), 1, 0, 3, 2)));
    return std::min(all[0], all[1]);
}

template <typename Vector>
Vector loadFrom(const void* place)
{
    Vector loaded;
    std::memcpy(&loaded, place, sizeof loaded);
    return loaded;
}

/// `weights` are out of 256, one for each column. Each channel has a word, in which differences wrap around and the
/// sums come right again.
void mixInto(QRgb* pixels, QRgb opaque, Words weights)
{
    using AllPixels [[gnu::vector_size(4 * columnsAtOnce)]] = QRgb;
    using Channels [[gnu::vector_size(4 * columnsAtOnce)]] = std::uint16_t;
    const auto ink = __builtin_bit_cast(Channels, AllPixels{} + opaque);
    const AllPixels wide = __builtin_convertvector(weights, AllPixels);
    const auto shares = __builtin_bit_cast(Channels, wide | wide << 16U);
    Channels below;
    std::memcpy(&below, pixels, sizeof below);
    const Channels low = (below << 8U) + ((ink & 0xFFU) - (below & 0xFFU)) * shares;
    const Channels high = (below & 0xFF00U) + ((ink >> 8U) - (below >> 8U)) * shares;
    const Channels mixed = low >> 8U | (high & 0xFF00U);
    std::memcpy(pixels, &mixed, sizeof mixed);
}

/// From where to where a pen has gone in each third of neighbouring columns.
struct InkedColumns {
    std::array<Heights, thirds> tops;
    std::array<Heights, thirds> bottoms;

    Heights highest() const { return lesser(lesser(tops[0], tops[1]), tops[2]); }
    Heights lowest() const { return greater(greater(bottoms[0], bottoms[1]), bottoms[2]); }

    Words coverBetween(Heights top, Heights bottom) const
    {
        Heights covered{};
#pragma GCC unroll 3
        for (int third = 0; third < thirds; ++third) {
            const Heights from = greater(tops[third], top);
            covered += greater(lesser(bottoms[third], bottom), from) - from;
        }
        return std::bit_cast<Words>(covered);
    }
};

struct SpanWithinReach {
    const CurveSpans::Height* tops;
    const CurveSpans::Height* bottoms;
    Heights penHeight;
};

/// Each span grows by the pen's height above its neighbours. `spans` holds as many of those for each third.
InkedColumns inkedFrom(std::span<const SpanWithinReach> spans, int column)
{
    InkedColumns inked{};
    const std::size_t each = spans.size() / thirds;
#pragma GCC unroll 3
    for (int third = 0; third < thirds; ++third) {
        Heights top = Heights{} + CurveSpans::nowhere;
        Heights bottom = -top;
        for (const auto& [tops, bottoms, penHeight] : spans.subspan(third * each, each)) {
            top = lesser(top, loadFrom<Heights>(tops + column) - penHeight);
            bottom = greater(bottom, loadFrom<Heights>(bottoms + column) + penHeight);
        }
        inked.tops[third] = top;
        inked.bottoms[third] = bottom;
    }
    return inked;
}

} // namespace

RoundPen::RoundPen(SlidingImage& canvas, const Strip& strip)
    : m_canvas(&canvas)
    , m_strip(strip)
{
    const int reach = reachAt(strip.pixelRatio);
    for (int offset = -reach; offset <= reach; ++offset) {
        const double pixels = std::sqrt(std::pow(reach + 0.5, 2) - offset * offset) / thirds;
        m_outline.push_back(static_cast<CurveSpans::Height>(qRound(pixels * (1 << strip.heightBits()))));
    }
}

int RoundPen::reachAt(qreal pixelRatio)
{
    return qRound((Curve::penWidth * pixelRatio * thirds - 1) / 2);
}

void RoundPen::stroke(const CurveSpans& spans, CurveSpans::Of what, const QColor& colour, bool isDashed) const
{
    runWithWidestVectors([&] { strokeColumns(spans, what, colour, isDashed); });
}

void RoundPen::strokeColumns(const CurveSpans& spans, CurveSpans::Of what, const QColor& colour, bool isDashed) const
{
    std::vector<SpanWithinReach> neighbours;
    neighbours.reserve(thirds * m_outline.size());
    for (int third = 0; third < thirds; ++third) {
        int span = third - reachAt(m_strip.pixelRatio);
        for (const CurveSpans::Height height : m_outline) {
            neighbours.push_back({spans.tops(what, span), spans.bottoms(what, span), Heights{} + height});
            ++span;
        }
    }

    const int bits = m_strip.heightBits();
    const auto rowHeight = static_cast<CurveSpans::Height>(1 << bits);
    const auto strength =
        static_cast<std::uint16_t>(qRound(colour.alphaF() * fullStrength) << (CurveSpans::mostHeightBits - bits));
    const QRgb ink = colour.rgb();
    const int dashPeriod = qRound(8 * m_strip.pixelRatio);
    const std::ptrdiff_t rowStep = m_canvas->rowStep();
    for (int x = m_strip.begin; x < m_strip.end; x += columnsAtOnce) {
        Words strengths = Words{} + strength;
        for (int column = 0; (isDashed || x + columnsAtOnce > m_strip.end) && column < columnsAtOnce; ++column) {
            const bool isInGap = isDashed && (x + column + m_canvas->distance()) % dashPeriod >= dashPeriod * 5 / 8;
            strengths[column] = isInGap || x + column >= m_strip.end ? 0 : strength;
        }
        const InkedColumns inked = inkedFrom(neighbours, x - m_strip.begin);
        const int firstRow = std::max(leastOf(inked.highest()) >> bits, 0);
        const int endRow = std::min((rowHeight - 1 - leastOf(-inked.lowest())) >> bits, m_strip.height);
        QRgb* const columns = m_canvas->row(0) + x;
        const auto firstTop = static_cast<CurveSpans::Height>(firstRow << bits);
        Heights top = Heights{} + firstTop;
        for (int y = firstRow; y < endRow; ++y, top += rowHeight)
            mixInto(columns + y * rowStep, ink, inked.coverBetween(top, top + rowHeight) * strengths >> strengthBits);
    }
}

} // namespace countertop
