#include "ui/timeline/RoundPen.h"

#include "ui/timeline/Curve.h"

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

/// An opaque colour, in the two channels of each pixel that are a word's low byte and the two that are its high one.
class Ink {
public:
    explicit Ink(QRgb colour)
        : m_low(std::bit_cast<Words>(Pixels{} + colour) & 0xFFU)
        , m_high(std::bit_cast<Words>(Pixels{} + colour) >> 8U)
    {
    }

    /// `weights` are out of 256, one for each column.
    void mixInto(QRgb* pixels, Words weights) const
    {
        mixIntoFour(pixels, __builtin_shufflevector(weights, weights, 0, 0, 1, 1, 2, 2, 3, 3));
        mixIntoFour(pixels + 4, __builtin_shufflevector(weights, weights, 4, 4, 5, 5, 6, 6, 7, 7));
    }

private:
    /// The differences wrap around, and the sums come right again.
    void mixIntoFour(QRgb* pixels, Words weights) const
    {
        const auto below = loadFrom<Words>(pixels);
        const Words low = (below << 8U) + (m_low - (below & 0xFFU)) * weights;
        const Words high = (below & 0xFF00U) + (m_high - (below >> 8U)) * weights;
        const Words mixed = low >> 8U | (high & 0xFF00U);
        std::memcpy(pixels, &mixed, sizeof mixed);
    }

    Words m_low;
    Words m_high;
};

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

[[gnu::flatten]] void RoundPen::stroke(const CurveSpans& spans, CurveSpans::Of what, const QColor& colour,
                                       bool isDashed) const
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
    const Ink ink(colour.rgb());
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
        Heights top = Heights{} + static_cast<CurveSpans::Height>(firstRow << bits);
        for (int y = firstRow; y < endRow; ++y, top += rowHeight)
            ink.mixInto(columns + y * rowStep, inked.coverBetween(top, top + rowHeight) * strengths >> strengthBits);
    }
}

} // namespace countertop
