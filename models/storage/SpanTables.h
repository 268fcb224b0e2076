#pragma once

#include "models/spans/SpanTrack.h"
#include "models/storage/Database.h"

namespace countertop {

/// Keeps a session file's spans the same as a growing track's.
class SpanTables {
public:
    /// Inside a transaction. `track` must be the one of the call before, or a later state of it.
    void write(Database& database, const SpanTrack& track);
    /// That track has since let go of its sealed blocks.
    void noteDroppedBlocks() { m_sealedOfTrack = 0; }

private:
    bool m_exist = false;
    std::int64_t m_sealedRows = 0;
    std::size_t m_sealedOfTrack = 0;
    std::shared_ptr<const SpanBlock> m_open;
    SpanFaults m_faults;
};

} // namespace countertop
