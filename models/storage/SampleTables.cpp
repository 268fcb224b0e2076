#include "models/storage/SampleTables.h"

#include "acquisition/stream/CatalogueJson.h"
#include "models/series/ClosingSummaries.h"
#include "models/storage/SessionFormat.h"
#include "models/storage/SessionLimits.h"

#include <map>
#include <set>

namespace countertop {
namespace {

/// A block's row and code tables take some 200 bytes, so long ones make a file smaller by a tenth. Short ones keep the
/// open samples of many counters within 3 MB, and let damage cost less of a short session.
std::size_t samplesForNextBlock(int blocksSoFar, std::size_t counters)
{
    constexpr int shortBlocksAtFirst = 4;
    const std::size_t times = blocksSoFar < shortBlocksAtFirst ? 1 : 128 / std::max<std::size_t>(counters, 1);
    return SeriesBuilder::samplesPerBlock * std::clamp<std::size_t>(times, 1, 4);
}

/// Stores times that blocks share only once.
class BlockInserter {
public:
    explicit BlockInserter(Database& database)
        : m_database(&database)
        , m_insertTimes(database.prepare("INSERT INTO times (data, base) VALUES (?, nullif(?, 0))"))
        , m_insertBlock(database.prepare(
              "INSERT INTO blocks (counter, level, begin_ns, end_ns, times, data) VALUES (?, ?, ?, ?, ?, ?)"))
    {
    }

    void insert(CounterIndex number, const SealedBlock& block)
    {
        // Times that nobody else holds will not come again.
        std::erase_if(m_rowOfTimes, [](const auto& entry) { return entry.first.use_count() == 1; });
        const std::int64_t times =
            rowOf(block.bytes.times, block.bytes.baseTimes ? rowOf(block.bytes.baseTimes, 0) : 0);
        m_insertBlock
            .with(static_cast<std::int64_t>(number), static_cast<std::int64_t>(block.level),
                  storedTime(block.span.begin), storedTime(block.span.end), times, block.bytes.values)
            .step();
    }

private:
    std::int64_t rowOf(const std::shared_ptr<const QByteArray>& times, std::int64_t base)
    {
        const auto [known, isNew] = m_rowOfTimes.try_emplace(times);
        if (isNew) {
            m_insertTimes.with(*times, base).step();
            known->second = m_database->lastRowId();
        }
        return known->second;
    }

    Database* m_database;
    Statement m_insertTimes;
    Statement m_insertBlock;
    std::map<std::shared_ptr<const QByteArray>, std::int64_t> m_rowOfTimes;
};

} // namespace

SampleTables::SampleTables(const Catalogue& catalogue)
    : m_catalogue(catalogue)
    , m_counters(catalogue.size())
{
}

void SampleTables::setCatalogue(const Catalogue& catalogue)
{
    m_catalogue = catalogue;
    m_counters.resize(catalogue.size());
}

void SampleTables::list(Database& database, const Selection& counters)
{
    for (const CounterIndex counter : m_catalogue.withOperands(counters))
        stored(database, counter);
}

void SampleTables::append(Database& database, std::span<const Record> records, TimeRange recorded)
{
    listNewCounters(database, records);
    for (const Record& record : records)
        add(database, record, recorded.begin);
    writeEstimates(database);
    database.kept("INSERT INTO journal (end_ns, data) VALUES (?, ?)")
        .with(storedTime(recorded.end), encodeJournal(m_unjournalled))
        .step();
    m_unjournalled.clear();
}

void SampleTables::appendFrom(Database& database, const Session& session, const Selection& counters, TimeRange range)
{
    std::vector<SampleReader> readers;
    readers.reserve(counters.size());
    for (const CounterIndex counter : counters) {
        // A derived counter is stored as its expression alone.
        const bool isDerived = session.catalogue()[counter].derivation.has_value();
        readers.emplace_back(session.series(counter), isDerived ? TimeRange() : range);
    }

    // Tick by tick, as a recording gets them. A tick visits only the readers that have a sample for it.
    std::map<Timestamp, std::vector<std::size_t>> readersByTick;
    const auto schedule = [&](std::size_t i) {
        if (!readers[i].atEnd())
            readersByTick[readers[i].current().span.end].push_back(i);
    };
    for (std::size_t i = 0; i < readers.size(); ++i)
        schedule(i);
    while (!readersByTick.empty()) {
        const auto tick = readersByTick.extract(readersByTick.begin());
        std::ranges::sort(tick.mapped());
        for (const std::size_t i : tick.mapped()) {
            const Sample sample = split(session.series(counters[i]).kind(), readers[i].current(), range);
            add(database, {counters[i], false, sample, session.estimates(counters[i]).touches(sample.span)},
                range.begin);
            readers[i].advance();
            schedule(i);
        }
    }
}

void SampleTables::appendBlocks(Database& database, const Session& session, const BlockSupply& forEachBlock)
{
    BlockInserter inserter(database);
    forEachBlock([&](CounterIndex counter, const SealedBlock& block) {
        inserter.insert(stored(database, counter).number, block);
    });
    for (const CounterIndex counter : session.catalogue().all()) {
        StoredCounter& written = stored(database, counter);
        written.unwrittenEstimates = session.estimates(counter);
        written.hasNewEstimates = !session.estimates(counter).stretches().empty();
    }
}

void SampleTables::seal(Database& database)
{
    writeEstimates(database);
    writeBlocks(database);
}

void SampleTables::finish(Database& database)
{
    seal(database);
    BlockInserter inserter(database);
    BlockEncoder encoder(BlockEncoder::Sharing::SimilarTimes);
    for (const std::optional<StoredCounter>& counter : m_counters) {
        if (!counter)
            continue;
        const CounterIndex number = counter->number;
        for (const SealedBlock& block : closingSummaries(counter->builder, encoder))
            inserter.insert(number, block);
    }
}

SampleTables::StoredCounter& SampleTables::stored(Database& database, CounterIndex counter)
{
    std::optional<StoredCounter>& slot = m_counters.at(position(counter));
    if (slot)
        return *slot;
    database.prepare("INSERT INTO counters VALUES (?, ?)")
        .with(std::int64_t{m_storedCount}, QString::fromStdString(toJsonText(m_catalogue[counter])))
        .step();
    return slot.emplace(StoredCounter{CounterIndex{m_storedCount++}, SeriesBuilder(m_catalogue[counter].kind)});
}

void SampleTables::listNewCounters(Database& database, std::span<const Record> records)
{
    // In the catalogue's order, not in that of their samples.
    std::set<CounterIndex> unlisted;
    for (const Record& record : records) {
        if (!m_counters.at(position(record.counter)))
            unlisted.insert(record.counter);
    }
    for (const CounterIndex counter : unlisted)
        stored(database, counter);
}

void SampleTables::add(Database& database, const Record& record, Timestamp start)
{
    const TimeRange recorded{start, Timestamp::max()};
    if (record.sample.span.overlap(recorded).isEmpty())
        return;
    auto& [number, builder, estimates, hasNewEstimates] = stored(database, record.counter);
    // Sealing all at once empties the journal, and lets counters that are read together share their times.
    const bool isFull =
        builder.isFullFor(record) && builder.samples().size() >= samplesForNextBlock(m_seals, m_storedCount);
    if (isFull || (m_unsealedRecords > mostJournalRecords / 2 && !record.extendsPrevious))
        writeBlocks(database);
    ++m_unsealedRecords;
    const Sample sample = split(builder.kind(), record.sample, recorded);
    builder.append(sample, record.extendsPrevious);
    m_unjournalled.push_back({number, record.extendsPrevious, sample});
    if (record.isEstimate) {
        estimates.add(sample.span);
        hasNewEstimates = true;
    }
}

void SampleTables::writeEstimates(Database& database)
{
    for (std::optional<StoredCounter>& counter : m_counters) {
        if (!counter || !std::exchange(counter->hasNewEstimates, false))
            continue;
        StoredCounter& stored = *counter;
        Statement insert = database.prepare("INSERT OR REPLACE INTO estimates VALUES (?, ?, ?)");
        const std::span<const TimeRange> stretches = stored.unwrittenEstimates.stretches();
        for (const auto& [begin, end] : stretches)
            insert.with(static_cast<std::int64_t>(stored.number), storedTime(begin), storedTime(end)).step();
        stored.unwrittenEstimates.dropBefore(stretches.back().begin);
    }
}

void SampleTables::writeBlocks(Database& database)
{
    BlockInserter inserter(database);
    BlockEncoder encoder(BlockEncoder::Sharing::SimilarTimes);
    for (std::optional<StoredCounter>& counter : m_counters) {
        if (!counter)
            continue;
        const CounterIndex number = counter->number;
        for (const SealedBlock& block : counter->builder.seal(encoder))
            inserter.insert(number, block);
    }
    database.execute("DELETE FROM journal");
    ++m_seals;
    m_unsealedRecords = 0;
    m_unjournalled.clear();
}

} // namespace countertop
