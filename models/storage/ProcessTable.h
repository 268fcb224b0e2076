#pragma once

#include "models/session/ProcessHistory.h"
#include "models/storage/Database.h"

namespace countertop {

/// The table `processes` of a session file. These throw DatabaseError.
class ProcessTable {
public:
    /// Null if the file has none. It calls `noteDamage` if rows are lost.
    static std::shared_ptr<const ProcessHistory> read(const Database& database,
                                                      const std::function<void()>& noteDamage);

    /// Within a transaction. Each slice is safe at once, and joins a block when there are enough. One that has been
    /// written is passed over.
    void append(Database& database, std::span<const ProcessSlice> slices);

private:
    std::vector<ProcessSlice> m_loose;
    Timestamp m_end = Timestamp::min();
    bool m_exists = false;
};

} // namespace countertop
