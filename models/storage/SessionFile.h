#pragma once

#include "models/storage/Database.h"
#include "models/storage/SessionLimits.h"
#include "models/storage/SessionReader.h"

#include <QCache>

#include <mutex>
#include <set>

namespace countertop {

/// Throws DamagedData for one that no session can hold.
Timestamp checkedTime(std::int64_t nanoseconds);

/// What the index says of a block.
struct BlockEntry {
    std::int64_t counter = 0;
    std::int64_t level = 0;
    std::int64_t begin = 0;
    std::int64_t end = 0;
    std::int64_t row = 0;

    static constexpr auto columns = "counter, level, begin_ns, end_ns";

    /// From the rowid and those.
    static BlockEntry of(const Statement& row)
    {
        return {row.integer(1), row.integer(2), row.integer(3), row.integer(4), row.integer(0)};
    }
    auto operator<=>(const BlockEntry&) const = default;
};

/// A place among one counter's entries of the index.
struct IndexPlace {
    std::int64_t level = 0;
    std::int64_t begin = 0;

    auto operator<=>(const IndexPlace&) const = default;
};

/// An open session file. Blocks never change once written, so the file as it was at opening is the journal of that
/// moment and the blocks up to the last one of that moment.
class SessionFile final : public SeriesStore, public std::enable_shared_from_this<SessionFile> {
public:
    SessionFile(const QString& path, Database::Access access);

    SavedSession readSnapshot(bool mayGrow);
    Series load(CounterIndex counter, Kind kind) override;
    EncodedBlock readBlock(const BlockEntry& entry);

    void noteDamage(std::int64_t key);
    int damagedBlocks() const override;

private:
    struct StoredTimes {
        std::shared_ptr<const QByteArray> bytes;
        std::int64_t base = 0; ///< The row that these patch, if any.
    };

    // In SessionFileTables.cpp, with readSnapshot().

    /// `visit` throws DamagedData for a row that is, and returns false at a limit.
    void readTable(const char* table, const char* columns, const std::function<bool(const Statement&)>& visit);
    void readCounters(Catalogue& catalogue);
    Timestamp readJournal();
    std::vector<Marker> readMarkers();
    void readAttachments(Session& session);
    void readEstimates(Session& session);
    void readSpans(Session& session);
    void readStacks(Session& session);
    /// `query` gives the one blob of a row.
    QByteArray readBlob(const char* query, std::int64_t row);
    std::optional<CounterIndex> counterNumbered(std::int64_t number) const;

    // In SessionFile.cpp.

    std::vector<BlockEntry> entriesBetween(std::int64_t number, IndexPlace from, IndexPlace until);
    std::optional<std::vector<BlockEntry>> indexedEntries(std::int64_t number, IndexPlace from, IndexPlace until);
    const std::vector<BlockEntry>& salvagedEntries();
    std::shared_ptr<const Block> blockOf(const BlockEntry& entry, std::uint64_t serial = Block::reserveSerials(1));
    SharedBlocks sampleBlocks(std::int64_t number, IndexPlace from, IndexPlace until);
    void addSamples(Series& series, std::int64_t number, std::span<const BlockEntry> summaries);
    StoredTimes readTimes(std::int64_t row);

    std::mutex m_mutex;
    mutable std::mutex m_damageMutex; ///< The window asks for the count while a read may be stuck.
    Database m_database;
    Statement m_indexQuery;
    Statement m_blockQuery;
    Statement m_timesQuery;
    QCache<std::int64_t, StoredTimes> m_recentTimes; ///< By row.
    OpeningAllowance m_allowance;
    QStringList m_faults;
    std::int64_t m_lastBlock = std::numeric_limits<std::int64_t>::max();
    std::vector<std::int64_t> m_numbers;        ///< By counter, and rising. A damaged counter's is missing.
    std::vector<std::vector<Record>> m_journal; ///< By counter.
    std::optional<std::vector<BlockEntry>> m_salvagedIndex;
    std::set<std::int64_t> m_damaged; ///< Rows of blocks; the journal's are negative, and all else is 0.
};

} // namespace countertop
