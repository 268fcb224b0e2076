#pragma once

#include "models/series/Block.h"

#include <functional>

namespace countertop {

/// Whether a query may wait for a file.
enum class Reach : bool { Memory, Disk };

/// The blocks of one level of a series, in the order of time.
class BlockList {
public:
    /// An hour at 100 kHz has too many blocks to keep an object for each, so they are made when they are visited.
    struct Listing {
        std::size_t count = 0;
        std::function<std::shared_ptr<const Block>(std::size_t)> blockAt; ///< Null for one that cannot be used.
    };
    using Lister = std::function<Listing()>;

    /// One that is empty or out of order is reported as damaged, and left out.
    void add(std::shared_ptr<const Block> block);
    /// Adds all blocks between the last one and `end`, but asks for them only once a query reaches them.
    void addUnlisted(Timestamp end, Lister list);

    std::optional<Timestamp> end() const;
    std::size_t bytesInMemory() const;

    /// Visits those that overlap `range` until `visit` returns false or one is out of reach, and returns false then.
    bool forEach(TimeRange range, Reach reach, const std::function<bool(const Block&)>& visit) const;

    /// Removes those that end by `time`, and returns them.
    SharedBlocks takeBefore(Timestamp time);

private:
    class Unlisted;
    struct Placed {
        TimeRange span; ///< Here too, so that a search touches no block.
        std::shared_ptr<const Block> block;
        std::shared_ptr<Unlisted> unlisted; ///< In place of a block.
    };

    std::vector<Placed> m_placed;
};

} // namespace countertop
