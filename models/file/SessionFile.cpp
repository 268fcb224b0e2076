#include "models/file/SessionFile.h"

#include "models/file/Salvage.h"
#include "models/file/SessionFormat.h"

#include <spdlog/spdlog.h>

namespace countertop {
namespace {

constexpr std::int64_t highestLevel = 16;
constexpr qsizetype rememberedTimeBytes = 512 << 10;

Database checkedDatabase(const QString& path, Database::Access access)
{
    Database database(path, access);
    SessionFormat::checkTables(database, path);
    return database;
}

class FileBlock final : public Block {
public:
    FileBlock(std::shared_ptr<SessionFile> file, const BlockEntry& entry)
        : Block({checkedTime(entry.begin), checkedTime(entry.end)})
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
                                      "blocks_in_order WHERE counter = ? ORDER BY level, begin_ns"))
    , m_blockQuery(
          m_database.prepare("SELECT times, data FROM blocks NOT INDEXED WHERE id = ? AND counter = ? AND level = ?"))
    , m_timesQuery(m_database.prepare("SELECT * FROM times WHERE id = ?"))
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

/// None if the index is damaged.
std::optional<std::vector<BlockEntry>> SessionFile::indexedBlocks(std::int64_t number)
{
    std::vector<BlockEntry> entries;
    try {
        for (m_indexQuery.with(number); m_indexQuery.step();) {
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

std::vector<BlockEntry> SessionFile::salvagedBlocks(std::int64_t number)
{
    if (!m_salvagedIndex) {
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
        m_salvagedIndex = std::move(entries);
    }
    const auto own = std::ranges::equal_range(*m_salvagedIndex, number, {}, &BlockEntry::counter);
    return {own.begin(), own.end()};
}

Series SessionFile::load(CounterIndex counter, Kind kind)
{
    const std::lock_guard lock(m_mutex);
    Series series(kind);
    // A derived counter may have been added since.
    if (position(counter) >= m_numbers.size())
        return series;
    const std::int64_t number = m_numbers[position(counter)];
    const std::optional<std::vector<BlockEntry>> indexed = m_salvagedIndex ? std::nullopt : indexedBlocks(number);
    for (const BlockEntry& entry : indexed ? *indexed : salvagedBlocks(number)) {
        try {
            if (entry.row <= m_lastBlock)
                series.addBlock(entry.level, std::make_shared<FileBlock>(shared_from_this(), entry));
        } catch (const DamagedData&) {
            noteDamage(entry.row);
        }
    }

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
    // Before format 4 there is no third column, which reads as zero.
    StoredTimes times{std::make_shared<const QByteArray>(m_timesQuery.bytes(1)), m_timesQuery.integer(2)};
    m_timesQuery.reset();
    m_recentTimes.insert(row, new StoredTimes(times), times.bytes->size() + 256);
    return times;
}

} // namespace countertop
