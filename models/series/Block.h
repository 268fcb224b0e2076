#pragma once

#include "models/series/BlockCodec.h"

#include <atomic>

namespace countertop {

/// An immutable run of a series, in memory or in a file.
class Block {
public:
    explicit Block(TimeRange span)
        : Block(span, reserveSerials(1))
    {
    }
    /// For one that is made anew whenever it is needed.
    Block(TimeRange span, std::uint64_t serial)
        : m_span(span)
        , m_serial(serial)
    {
    }
    Block(const Block&) = delete;
    Block& operator=(const Block&) = delete;
    virtual ~Block() = default;

    TimeRange span() const { return m_span; }

    /// Never used for other samples, unlike the block's address.
    std::uint64_t serial() const { return m_serial; }
    /// Returns the first of them.
    static std::uint64_t reserveSerials(std::size_t count) { return s_nextSerial.fetch_add(count); }

    /// Throws DamagedData.
    virtual EncodedBlock load() const = 0;
    virtual void reportDamage() const {}
    virtual std::size_t bytesInMemory() const { return 0; }

private:
    static inline std::atomic<std::uint64_t> s_nextSerial = 1;

    TimeRange m_span;
    std::uint64_t m_serial;
};

using SharedBlocks = std::vector<std::shared_ptr<const Block>>;

} // namespace countertop
