#pragma once

#include "models/session/Session.h"
#include "models/storage/Database.h"

namespace countertop {

/// Writes a session file's counters, and their samples as blocks, journal and estimates. All that takes a database
/// belongs inside a transaction, and throws DatabaseError.
class SampleTables {
public:
    using BlockVisitor = std::function<void(CounterIndex, const SealedBlock&)>;
    /// Calls the visitor for each block.
    using BlockSupply = std::function<void(const BlockVisitor&)>;

    explicit SampleTables(const Catalogue& catalogue);

    const Catalogue& catalogue() const { return m_catalogue; }
    /// It must begin with the counters of the one before.
    void setCatalogue(const Catalogue& catalogue);

    /// Any other counter joins the file with its first sample.
    void list(Database& database, const Selection& counters);

    /// One row of the journal. What lies before `recorded` is left out.
    void append(Database& database, std::span<const Record> records, TimeRange recorded);
    /// Samples across an edge of `range` are split. The file has them all only after seal().
    void appendFrom(Database& database, const Session& session, const Selection& counters, TimeRange range);
    /// Instead, for all of a session whose samples are at hand as blocks.
    void appendBlocks(Database& database, const Session& session, const BlockSupply& forEachBlock);

    /// Makes blocks of all open samples, which empties the journal.
    void seal(Database& database);
    /// Nothing may be appended after it.
    void finish(Database& database);

private:
    struct StoredCounter {
        CounterIndex number;
        SeriesBuilder builder;
        EstimatedTime unwrittenEstimates; ///< With the last one that was written, which may still grow.
        bool hasNewEstimates = false;
    };

    StoredCounter& stored(Database& database, CounterIndex counter);
    void listNewCounters(Database& database, std::span<const Record> records);
    void add(Database& database, const Record& record, Timestamp start);
    void writeEstimates(Database& database);
    void writeBlocks(Database& database);

    Catalogue m_catalogue;
    std::vector<std::optional<StoredCounter>> m_counters; ///< By the catalogue's index.
    std::uint32_t m_storedCount = 0;
    std::vector<Record> m_unjournalled;
    std::size_t m_unsealedRecords = 0;
    int m_seals = 0;
};

} // namespace countertop
