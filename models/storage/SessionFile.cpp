#include "models/storage/SessionFile.h"

#include "models/storage/Salvage.h"
#include "models/storage/SessionFormat.h"

#include <spdlog/spdlog.h>

namespace countertop {
namespace {

constexpr std::int64_t highestLevel = 16;
constexpr qsizetype rememberedTimeBytes = 512 << 10;
constexpr std::int64_t leastNumber = std::numeric_limits<std::int64_t>::min();
constexpr std::int64_t greatestNumber = std::numeric_limits<std::int64_t>::max();
constexpr IndexPlace startOfIndex{leastNumber, leastNumber};
constexpr IndexPlace startOfSummaries{1, leastNumber};
constexpr IndexPlace endOfIndex{greatestNumber, greatestNumber};

IndexPlace placeOf(const BlockEntry& entry)
{
    return {entry.level, entry.begin};
}

Database checkedDatabase(const QString& path, Database::Access access)
{
    Database database(path, access);
    SessionFormat::checkTables(database, path);
    return database;
}

class FileBlock final : public Block {
public:
    FileBlock(std::shared_ptr<SessionFile> file, const BlockEntry& entry, std::uint64_t serial)
        : Block({checkedTime(entry.begin), checkedTime(entry.end)}, serial)
        , m_file(std::move(file))
        , m_row(entry.row)
        , m_counter(static_cast<std::int32_t>(entry.counter))
        , m_level(static_cast<std::int32_t>(entry.level))
    {
        if (entry.level < 0 || entry.level > highestLevel)
            throw DamagedData();
    }

    EncodedBlock load() const override
    {
        return m_file->readBlock({.counter = m_counter, .level = m_level, .row = m_row});
    }
    void reportDamage() const override { m_file->noteDamage(m_row); }

private:
    std::shared_ptr<SessionFile> m_file;
    std::int64_t m_row;
    std::int32_t m_counter;
    std::int32_t m_level;
};

} // namespace

Timestamp checkedTime(std::int64_t nanoseconds)
{
    const Timestamp time{Duration(nanoseconds)};
    if (nanoseconds < 0 || time > latestStoredTime)
        throw DamagedData();
    return time;
}

SessionFile::SessionFile(const QString& path, Database::Access access)
    : m_database(checkedDatabase(path, access))
    , m_indexQuery(m_database.prepare("SELECT id, counter, level, begin_ns, end_ns FROM blocks INDEXED BY "
                                      "blocks_in_order WHERE counter = ? AND (level, begin_ns) >= (?, ?) AND "
                                      "(level, begin_ns) < (?, ?) ORDER BY level, begin_ns"))
    , m_blockQuery(
          m_database.prepare("SELECT times, data FROM blocks NOT INDEXED WHERE id = ? AND counter = ? AND level = ?"))
    , m_timesQuery(m_database.prepare("SELECT data, base FROM times WHERE id = ?"))
    , m_recentTimes(rememberedTimeBytes)
{
}

void SessionFile::noteDamage(std::int64_t key)
{
    const std::lock_guard lock(m_damageMutex);
    if (m_damaged.insert(key).second)
        spdlog::warn("A session has a damaged block ({})", key);
}

int SessionFile::damagedBlocks() const
{
    const std::lock_guard lock(m_damageMutex);
    return static_cast<int>(m_damaged.size());
}

std::vector<BlockEntry> SessionFile::entriesBetween(std::int64_t number, IndexPlace from, IndexPlace until)
{
    if (auto indexed = m_salvagedIndex ? std::nullopt : indexedEntries(number, from, until))
        return std::move(*indexed);
    const auto own = std::ranges::equal_range(salvagedEntries(), number, {}, &BlockEntry::counter);
    const auto first = std::ranges::lower_bound(own, from, {}, placeOf);
    return {first, std::ranges::lower_bound(first, own.end(), until, {}, placeOf)};
}

/// None if the index is damaged.
std::optional<std::vector<BlockEntry>> SessionFile::indexedEntries(std::int64_t number, IndexPlace from,
                                                                   IndexPlace until)
{
    std::vector<BlockEntry> entries;
    try {
        for (m_indexQuery.with(number, from.level, from.begin, until.level, until.begin); m_indexQuery.step();) {
            const BlockEntry entry = BlockEntry::of(m_indexQuery);
            if (entry.counter != number || (!entries.empty() && entry <= entries.back())) {
                m_indexQuery.reset();
                return std::nullopt;
            }
            entries.push_back(entry);
        }
    } catch (const DatabaseError&) {
        return std::nullopt;
    }
    return entries;
}

const std::vector<BlockEntry>& SessionFile::salvagedEntries()
{
    if (m_salvagedIndex)
        return *m_salvagedIndex;
    noteDamage(0);
    std::vector<BlockEntry> entries;
    try {
        salvageRows(m_database, "blocks NOT INDEXED", BlockEntry::columns, [&](const Statement& row) {
            entries.push_back(BlockEntry::of(row));
            return entries.size() < mostSalvagedBlocks;
        });
    } catch (const DatabaseError& error) {
        spdlog::warn("Cannot list a session's blocks: {}", error.what());
    }
    std::ranges::sort(entries);
    return m_salvagedIndex.emplace(std::move(entries));
}

/// Null if it is damaged, or was written after the file was opened.
std::shared_ptr<const Block> SessionFile::blockOf(const BlockEntry& entry, std::uint64_t serial)
{
    try {
        return entry.row <= m_lastBlock ? std::make_shared<FileBlock>(shared_from_this(), entry, serial) : nullptr;
    } catch (const DamagedData&) {
        noteDamage(entry.row);
        return nullptr;
    }
}

SharedBlocks SessionFile::sampleBlocks(std::int64_t number, IndexPlace from, IndexPlace until)
{
    SharedBlocks blocks;
    for (const BlockEntry& entry : entriesBetween(number, from, until)) {
        if (std::shared_ptr<const Block> block = blockOf(entry))
            blocks.push_back(std::move(block));
    }
    return blocks;
}

/// Listing a day's blocks takes longer than drawing it, which needs only the summaries and the samples at both ends.
void SessionFile::addSamples(Series& series, std::int64_t number, std::span<const BlockEntry> summaries)
{
    const auto addAll = [&](const SharedBlocks& blocks) {
        for (const std::shared_ptr<const Block>& block : blocks)
            series.addBlock(0, block);
    };
    const auto finest = std::ranges::equal_range(summaries, 1, {}, &BlockEntry::level);
    const IndexPlace afterHead{0, finest.empty() ? 0 : finest.front().end};
    const IndexPlace atTail{0, finest.empty() ? 0 : finest.back().begin};
    const auto tail = afterHead < atTail ? sampleBlocks(number, atTail, startOfSummaries) : SharedBlocks();
    if (tail.empty()) {
        addAll(sampleBlocks(number, startOfIndex, startOfSummaries));
        return;
    }
    addAll(sampleBlocks(number, startOfIndex, afterHead));
    series.addUnlistedSamples(tail.front()->span().begin, [file = shared_from_this(), number, afterHead, atTail] {
        const std::lock_guard lock(file->m_mutex);
        std::vector<BlockEntry> entries = file->entriesBetween(number, afterHead, atTail);
        const std::size_t count = entries.size();
        return BlockList::Listing{
            count, [file, entries = std::move(entries), first = Block::reserveSerials(count)](std::size_t place) {
                return file->blockOf(entries[place], first + place);
            }};
    });
    addAll(tail);
}

Series SessionFile::load(CounterIndex counter, Kind kind)
{
    const std::lock_guard lock(m_mutex);
    Series series(kind);
    // A derived counter may have been added since.
    if (position(counter) >= m_numbers.size())
        return series;
    const std::int64_t number = m_numbers[position(counter)];
    const std::vector<BlockEntry> summaries = entriesBetween(number, startOfSummaries, endOfIndex);
    for (const BlockEntry& entry : summaries) {
        if (std::shared_ptr<const Block> block = blockOf(entry))
            series.addBlock(entry.level, std::move(block));
    }
    addSamples(series, number, summaries);

    const Timestamp sealedUntil = series.end().value_or(Timestamp::min());
    for (const Record& record : m_journal[position(counter)]) {
        if (record.sample.span.begin >= sealedUntil)
            series.append(record.sample, record.extendsPrevious);
    }
    return series;
}

EncodedBlock SessionFile::readBlock(const BlockEntry& entry)
{
    const std::lock_guard lock(m_mutex);
    try {
        // The row has to agree with the index, or one wrong bit there would give a counter another's values.
        if (!m_blockQuery.with(entry.row, entry.counter, entry.level).step())
            throw DamagedData();
        const std::int64_t timesRow = m_blockQuery.integer(0);
        QByteArray values = m_blockQuery.bytes(1);
        m_blockQuery.reset();
        const StoredTimes times = readTimes(timesRow);
        return {times.bytes, std::move(values), times.base != 0 ? readTimes(times.base).bytes : nullptr};
    } catch (const DatabaseError&) {
        throw DamagedData();
    }
}

SessionFile::StoredTimes SessionFile::readTimes(std::int64_t row)
{
    if (const StoredTimes* known = m_recentTimes.object(row))
        return *known;
    if (!m_timesQuery.with(row).step())
        throw DamagedData();
    StoredTimes times{std::make_shared<const QByteArray>(m_timesQuery.bytes(0)), m_timesQuery.integer(1)};
    m_timesQuery.reset();
    m_recentTimes.insert(row, new StoredTimes(times), times.bytes->size() + 256);
    return times;
}

} // namespace countertop
