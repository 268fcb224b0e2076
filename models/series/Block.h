#pragma once

#include "models/series/BlockCodec.h"

#include <atomic>

namespace countertop {

/// An immutable run of a series, in memory or in a file.
class Block {
public:
    explicit Block(TimeRange span)
        : m_span(span)
    {
    }
    Block(const Block&) = delete;
    Block& operator=(const Block&) = delete;
    virtual ~Block() = default;

    TimeRange span() const { return m_span; }

    /// Never used twice, unlike the block's address.
    std::uint64_t serial() const { return m_serial; }

    /// Throws DamagedData.
    virtual EncodedBlock load() const = 0;
    virtual void reportDamage() const {}
    virtual std::size_t bytesInMemory() const { return 0; }

private:
    static inline std::atomic<std::uint64_t> s_created = 0;

    TimeRange m_span;
    std::uint64_t m_serial = ++s_created;
};

using SharedBlocks = std::vector<std::shared_ptr<const Block>>;

} // namespace countertop
