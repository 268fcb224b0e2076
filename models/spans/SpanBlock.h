#pragma once

#include "acquisition/core/Span.h"

#include <QByteArray>

#include <functional>
#include <memory>

namespace countertop {

/// docs/session-format.md gives the bytes.
QByteArray encodeSpans(const SpanList& list);
/// Throws DamagedData.
SpanList decodeSpans(const QByteArray& bytes);

/// Some thousand spans that came together, compressed, and a sketch of them that is enough to draw them from afar.
/// Both have their spans in the order of their begins, the outer first. It never changes.
class SpanBlock {
public:
    static constexpr std::size_t mostSpans = 16'384;
    static constexpr std::size_t mostTextBytes = 200'000;

    /// Where the compressed spans are.
    struct Store {
        std::function<QByteArray()> read; ///< Throws DamagedData.
        std::function<void()> noteDamage;
        std::size_t bytesInMemory = 0; ///< None if they are in a file.
    };

    /// Not compressed: it is its own sketch.
    explicit SpanBlock(SpanList list);
    SpanBlock(SpanList sketch, Duration grain, Store store);
    static std::shared_ptr<const SpanBlock> compressed(SpanList list);

    TimeRange range() const { return m_range; }
    /// It has each span that is at least as long as the grain, and joins the others.
    const SpanList& sketch() const { return *m_sketch; }
    /// Zero if the sketch has all spans.
    Duration grain() const { return m_grain; }
    /// Whether the sketch shows all that can be told apart in `range`.
    bool isSketchEnough(TimeRange range, Duration resolution) const;

    bool isInFile() const { return m_grain > 0s && m_store.bytesInMemory == 0; }
    std::size_t bytesInMemory() const { return m_store.bytesInMemory + m_sketch->spans.size() * sizeof(Span); }
    /// Only with a grain. Throws DamagedData.
    QByteArray bytes() const { return m_store.read(); }
    /// Null if they are damaged.
    std::shared_ptr<const SpanList> spans() const;

private:
    std::shared_ptr<const SpanList> m_sketch;
    Duration m_grain{};
    Store m_store;
    TimeRange m_range{Timestamp::max(), Timestamp::min()};
    TimeRange m_joined = m_range; ///< Where the sketch lacks detail.
    std::uint64_t m_cacheKey;
};

/// The order of a block's spans.
inline bool comesBefore(const Span& one, const Span& other)
{
    return one.range.begin != other.range.begin ? one.range.begin < other.range.begin : one.range.end > other.range.end;
}

} // namespace countertop
