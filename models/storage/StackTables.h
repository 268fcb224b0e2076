#pragma once

#include "models/stacks/StackCodec.h"
#include "models/stacks/StackTrack.h"
#include "models/storage/Database.h"

#include <optional>

namespace countertop {

/// Keeps a session file's stacks the same as a growing track's.
class StackTables {
public:
    /// Inside a transaction. `track` must be the one of the call before, or a later state of it.
    void write(Database& database, const StackTrack& track);
    /// That track has since let go of its blocks.
    void noteDroppedBlocks() { m_blocksOfTrack = 0; }

private:
    StackNameCounts m_names;
    std::optional<StackCaveats> m_caveats; ///< None until there are tables.
    std::size_t m_blocksOfTrack = 0;
};

} // namespace countertop
