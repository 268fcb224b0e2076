#include "models/file/SessionReader.h"

#include "acquisition/stream/CatalogueJson.h"
#include "models/Error.h"
#include "models/dashboard/Dashboard.h"
#include "models/file/Salvage.h"
#include "models/file/SessionFormat.h"
#include "models/file/SessionLimits.h"
#include "models/file/StreamFile.h"
#include "models/import/LogImport.h"
#include "models/processes/ProcessTable.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

#include <spdlog/spdlog.h>

#include <set>

namespace countertop {
namespace {

constexpr std::int64_t highestLevel = 16;
constexpr int firstVersionWithAnnotations = 2;
constexpr int firstVersionWithAttachments = 3;

Timestamp checkedTime(std::int64_t nanoseconds)
{
    const Timestamp time{Duration(nanoseconds)};
    if (nanoseconds < 0 || time > latestStoredTime)
        throw DamagedData();
    return time;
}

Database checkedDatabase(const QString& path, Database::Access access)
{
    Database database(path, access);
    SessionFormat::checkTables(database, path);
    return database;
}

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

/// An open session file. Blocks never change once written, so the file as it was at opening is the journal of that
/// moment and the blocks up to the last one of that moment.
class SessionFile final : public SeriesStore, public std::enable_shared_from_this<SessionFile> {
public:
    SessionFile(const QString& path, Database::Access access)
        : m_database(checkedDatabase(path, access))
        , m_indexQuery(m_database.prepare("SELECT id, counter, level, begin_ns, end_ns FROM blocks INDEXED BY "
                                          "blocks_in_order WHERE counter = ? ORDER BY level, begin_ns"))
        , m_blockQuery(
              m_database.prepare("SELECT times.data, blocks.data FROM blocks NOT INDEXED CROSS JOIN times "
                                 "ON times.id = blocks.times WHERE blocks.id = ? AND counter = ? AND level = ?"))
    {
    }

    SavedSession readSnapshot(bool mayGrow);
    Series load(CounterIndex counter, Kind kind) override;
    EncodedBlock readBlock(const BlockEntry& entry);

    void noteDamage(std::int64_t key)
    {
        const std::lock_guard lock(m_damageMutex);
        if (m_damaged.insert(key).second)
            spdlog::warn("A session has a damaged block ({})", key);
    }

    int damagedBlocks() const override
    {
        const std::lock_guard lock(m_damageMutex);
        return static_cast<int>(m_damaged.size());
    }

private:
    /// `visit` throws DamagedData for a row that is, and returns false at a limit.
    void readTable(const char* table, const char* columns, const std::function<bool(const Statement&)>& visit);
    void readCounters(Catalogue& catalogue);
    Timestamp readJournal();
    std::vector<Marker> readMarkers(bool haveLengths);
    void readAttachments(Session& session);
    void readEstimates(Session& session);
    std::optional<CounterIndex> counterNumbered(std::int64_t number) const;
    std::optional<std::vector<BlockEntry>> indexedBlocks(std::int64_t number);
    std::vector<BlockEntry> salvagedBlocks(std::int64_t number);

    std::mutex m_mutex;
    mutable std::mutex m_damageMutex; ///< The window asks for the count while a read may be stuck.
    Database m_database;
    Statement m_indexQuery;
    Statement m_blockQuery;
    OpeningAllowance m_allowance;
    QStringList m_faults;
    std::int64_t m_lastBlock = std::numeric_limits<std::int64_t>::max();
    std::vector<std::int64_t> m_numbers;        ///< By counter, and rising. A damaged counter's is missing.
    std::vector<std::vector<Record>> m_journal; ///< By counter.
    std::optional<std::vector<BlockEntry>> m_salvagedIndex;
    std::set<std::int64_t> m_damaged; ///< Rows of blocks; the journal's are negative, and all else is 0.
};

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

SavedSession SessionFile::readSnapshot(bool mayGrow)
{
    m_database.execute("PRAGMA query_only = 1");
    // While this stands on its row, all that is read is of one moment.
    Statement head = m_database.prepare("SELECT start_ns, end_ns, wall_clock_ns, finished, description FROM session");
    if (!head.step())
        throw DamagedData();
    const Anchor start{checkedTime(head.integer(0)), WallTime(checkedTime(head.integer(2)).time_since_epoch())};
    const Timestamp statedEnd = checkedTime(head.integer(1));
    const bool isFinished = head.integer(3) != 0;
    const QByteArray description = head.bytes(4);
    if (description.size() > longestDefinition || !m_allowance.takeJson(description))
        throw DamagedData();
    std::optional<Catalogue> described = catalogueFromJsonText(description.toStdString());
    if (!described)
        throw DamagedData();
    Catalogue& catalogue = *described;

    readCounters(catalogue);
    m_journal.resize(catalogue.size());
    const Timestamp end = std::max({start.time, statedEnd, readJournal()});
    try {
        if (mayGrow)
            m_lastBlock = m_database.integer("SELECT max(id) FROM blocks");
    } catch (const DatabaseError&) {
        noteDamage(0);
    }
    Session session(std::move(catalogue), start, end, shared_from_this());
    const std::int64_t version = m_database.integer("PRAGMA user_version");
    if (version >= firstVersionWithAnnotations) {
        session.addMarkers(readMarkers(version >= firstVersionWithAttachments));
        readEstimates(session);
    }
    if (version >= firstVersionWithAttachments) {
        readAttachments(session);
        session.setProcesses(ProcessTable::read(m_database, [this] { noteDamage(0); }));
    }
    head.reset();
    if (session.attachments().contains(Dashboard::attachmentName))
        session.setCatalogue(Dashboard::of(session).appliedTo(session.catalogue()));
    return {std::move(session), isFinished ? RecordingState::Finished : RecordingState::Interrupted, m_faults};
}

void SessionFile::readTable(const char* table, const char* columns, const std::function<bool(const Statement&)>& visit)
{
    bool isWithinLimits = true;
    bool isSound = true;
    const bool hasAllRows = salvageRows(m_database, table, columns, [&](const Statement& row) {
        try {
            isWithinLimits = visit(row);
        } catch (const DamagedData&) {
            isSound = false;
        }
        return isWithinLimits;
    });
    if (!hasAllRows || !isSound) {
        m_faults << SessionFormat::tr("Its table '%1' is damaged, and some of it is missing; copy the file again if "
                                      "you can.")
                        .arg(table);
    }
    if (!isWithinLimits)
        m_faults
            << SessionFormat::tr("Its table '%1' is past Countertop's limits, and the rest is left out.").arg(table);
}

void SessionFile::readCounters(Catalogue& catalogue)
{
    readTable("counters", "definition", [&](const Statement& row) {
        const QByteArray text = row.bytes(1);
        if (catalogue.size() == mostStoredCounters || text.size() > longestDefinition || !m_allowance.takeJson(text))
            return false;
        const std::optional<Counter> counter = counterFromJsonText(text.toStdString());
        const std::int64_t number = row.integer(0);
        if (!counter || catalogue.find(counter->id) || number <= (m_numbers.empty() ? -1 : m_numbers.back()) ||
            std::cmp_greater_equal(number, mostStoredCounters))
            throw DamagedData();
        catalogue.add(*counter);
        m_numbers.push_back(number);
        return true;
    });
    if (catalogue.size() == 0 && !m_faults.isEmpty())
        throw DamagedData();
}

std::optional<CounterIndex> SessionFile::counterNumbered(std::int64_t number) const
{
    const auto found = std::ranges::lower_bound(m_numbers, number);
    if (found == m_numbers.end() || *found != number)
        return std::nullopt;
    return static_cast<CounterIndex>(found - m_numbers.begin());
}

Timestamp SessionFile::readJournal()
{
    Timestamp end;
    std::size_t recordCount = 0;
    int damagedRows = 0;
    readTable("journal", "end_ns, data", [&](const Statement& row) {
        const QByteArray blob = row.bytes(2);
        if (damagedRows == mostDamagedJournalRows || !m_allowance.takeUnpacked(blob))
            return false;
        try {
            end = std::max(end, checkedTime(row.integer(1)));
            const std::vector<Record> records = decodeJournal(blob);
            recordCount += records.size();
            if (recordCount > mostJournalRecords)
                return false;
            for (const Record& record : records) {
                if (const auto counter = counterNumbered(static_cast<std::int64_t>(record.counter)))
                    m_journal[position(*counter)].push_back(record);
            }
        } catch (const DamagedData&) {
            noteDamage(-++damagedRows);
        }
        return true;
    });
    return end;
}

std::vector<Marker> SessionFile::readMarkers(bool haveLengths)
{
    std::vector<Marker> markers;
    readTable("markers", haveLengths ? "time_ns, text, length_ns" : "time_ns, text, 0", [&](const Statement& row) {
        const QByteArray text = row.bytes(2);
        if (markers.size() == mostStoredMarkers || text.size() > longestStoredMarker ||
            !m_allowance.takeText(text.size()))
            return false;
        const Timestamp time = checkedTime(row.integer(1));
        const Duration length = checkedTime(row.integer(3)).time_since_epoch();
        if (length > latestStoredTime - time)
            throw DamagedData();
        markers.push_back({time, text.toStdString(), length});
        return true;
    });
    std::ranges::stable_sort(markers, {}, &Marker::time);
    return markers;
}

void SessionFile::readAttachments(Session& session)
{
    std::size_t count = 0;
    readTable("attachments", "name, json", [&](const Statement& row) {
        const QByteArray name = row.bytes(1);
        // Qt reads no bare string or number.
        const QByteArray list = '[' + row.bytes(2) + ']';
        if (++count > mostStoredAttachments || !m_allowance.takeText(name.size()) || !m_allowance.takeJson(list))
            return false;
        const QJsonArray value = QJsonDocument::fromJson(list).array();
        if (value.size() != 1)
            throw DamagedData();
        session.attach(QString::fromUtf8(name), value.first());
        return true;
    });
}

void SessionFile::readEstimates(Session& session)
{
    Statement rows = m_database.prepare("SELECT counter, begin_ns, end_ns FROM estimates ORDER BY counter, begin_ns");
    try {
        for (std::size_t count = 0; rows.step(); ++count) {
            const TimeRange span{checkedTime(rows.integer(1)), checkedTime(rows.integer(2))};
            if (count == mostStoredEstimates || span.isEmpty())
                throw DamagedData();
            if (const std::optional<CounterIndex> counter = counterNumbered(rows.integer(0)))
                session.addEstimate(*counter, span);
        }
    } catch (const DatabaseError&) {
        noteDamage(0);
    } catch (const DamagedData&) {
        noteDamage(0);
    }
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
        EncodedBlock block{std::make_shared<QByteArray>(m_blockQuery.bytes(0)), m_blockQuery.bytes(1)};
        m_blockQuery.reset();
        return block;
    } catch (const DatabaseError&) {
        throw DamagedData();
    }
}

SavedSession readSessionFile(const QString& path, Database::Access access)
{
    return std::make_shared<SessionFile>(path, access)->readSnapshot(access == Database::Access::Shared);
}

SavedSession readWithItsLog(const QString& path)
{
    const bool isInUse = SessionFormat::isInUse(path);
    // The second is for read-only media and a full disk.
    for (const auto access : {Database::Access::Shared, Database::Access::Unlocked}) {
        try {
            SavedSession saved = readSessionFile(path, access);
            if (isInUse && saved.state == RecordingState::Interrupted)
                saved.state = RecordingState::InProgress;
            return saved;
        } catch (const DatabaseError& error) {
            if (error.isBusy() || isInUse)
                throw;
            spdlog::warn("Cannot open {} with its log: {}", path.toStdString(), error.what());
        }
    }
    SavedSession saved = readSessionFile(path, Database::Access::Remains);
    saved.faults.prepend(SessionFormat::tr("The -wal or -journal file beside it cannot be used, so its last changes "
                                           "may be missing; copy them all to a folder that you can write to."));
    return saved;
}

} // namespace

SavedSession openSession(const QString& path)
{
    if (isStreamFile(path))
        return openStreamFile(path);
    if (isLogFile(path))
        return importFile(path).saved;
    bool isCutShort = false;
    try {
        isCutShort = SessionFormat::check(path) == SessionFormat::Extent::CutShort;
        // Without a log the file is at rest. Read by itself, it needs no helper files on read-only media, and cannot be
        // mixed up with the log of a later recording that takes its name.
        if (!isCutShort)
            return SessionFormat::hasLog(path) ? readWithItsLog(path)
                                               : readSessionFile(path, Database::Access::Untouched);
        SavedSession saved = readSessionFile(path, Database::Access::Remains);
        saved.faults.prepend(SessionFormat::tr("This file is cut short, and what it has lost shows as gaps; copy it "
                                               "again from where it was recorded."));
        return saved;
    } catch (const DatabaseError& error) {
        if (error.isBusy())
            throw Error(SessionFormat::tr("%1 is locked by another program; close it there.").arg(path));
        spdlog::warn("Cannot open {}: {}", path.toStdString(), error.what());
    } catch (const DamagedData&) {
        spdlog::warn("Cannot open {}: its description is damaged", path.toStdString());
    }
    if (isCutShort)
        throw Error(SessionFormat::cutShortMessage(path));
    throw Error(SessionFormat::tr("%1 is damaged; copy it again from where it was recorded.").arg(path));
}

QStringList caveats(const SavedSession& saved)
{
    QStringList notes;
    if (const int damaged = saved.session.damagedBlocks(); damaged > 0) {
        notes << SessionFormat::tr("Part of this session is damaged and may show as gaps (blocks: %1); copy the file "
                                   "again if you can.")
                     .arg(damaged);
    }
    notes << saved.faults;
    if (saved.state == RecordingState::InProgress)
        notes << SessionFormat::tr("This session is still being recorded; this is what it held when it was opened.");
    if (saved.state == RecordingState::Interrupted) {
        notes << SessionFormat::tr("This recording was interrupted; it ends with the last samples that reached the "
                                   "file, or the -wal file beside it.");
    }
    return notes;
}

} // namespace countertop
