#include "models/file/SessionReader.h"

#include "acquisition/stream/CatalogueJson.h"
#include "models/Error.h"
#include "models/dashboard/Dashboard.h"
#include "models/file/SessionFormat.h"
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

constexpr std::size_t mostCounters = 100'000;
constexpr std::size_t mostJournalRecords = 16U << 20U;
constexpr std::size_t mostStoredMarkers = 10'000'000;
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

Database::Access accessFor(const QString& path)
{
    // Without a log the file is at rest. Read by itself, it needs no helper files on read-only media, and cannot be
    // mixed up with the log of a later recording that takes its name.
    return SessionFormat::hasLog(path) ? Database::Access::Shared : Database::Access::Untouched;
}

/// An open session file. Blocks never change once written, so the file as it was at opening is the journal of that
/// moment and the blocks up to the last one of that moment.
class SessionFile final : public SeriesStore, public std::enable_shared_from_this<SessionFile> {
public:
    explicit SessionFile(const QString& path)
        : m_database(path, accessFor(path))
    {
    }

    SavedSession readSnapshot();
    Series load(CounterIndex counter, Kind kind) override;
    EncodedBlock readBlock(std::int64_t row);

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
    void readCounters(Catalogue& catalogue);
    Timestamp readJournal();
    std::vector<Marker> readMarkers(bool haveLengths);
    void readAttachments(Session& session);
    void readEstimates(Session& session);

    std::mutex m_mutex;
    mutable std::mutex m_damageMutex; ///< The window asks for the count while a read may be stuck.
    Database m_database;
    std::optional<Statement> m_blockQuery;
    std::int64_t m_lastBlock = 0;
    std::vector<std::vector<Record>> m_journal; ///< By counter.
    std::set<std::int64_t> m_damaged;           ///< Rows of blocks; the journal's are negative, the index is 0.
};

class FileBlock final : public Block {
public:
    FileBlock(std::shared_ptr<SessionFile> file, std::int64_t row, TimeRange span)
        : Block(span)
        , m_file(std::move(file))
        , m_row(row)
    {
    }

    EncodedBlock load() const override { return m_file->readBlock(m_row); }
    void reportDamage() const override { m_file->noteDamage(m_row); }

private:
    std::shared_ptr<SessionFile> m_file;
    std::int64_t m_row;
};

SavedSession SessionFile::readSnapshot()
{
    m_database.execute("PRAGMA query_only = 1; PRAGMA cell_size_check = 1; BEGIN");
    Statement head = m_database.prepare("SELECT start_ns, end_ns, wall_clock_ns, finished, description FROM session");
    if (!head.step())
        throw DamagedData();
    const Anchor start{checkedTime(head.integer(0)), WallTime(checkedTime(head.integer(2)).time_since_epoch())};
    const Timestamp statedEnd = checkedTime(head.integer(1));
    const bool isFinished = head.integer(3) != 0;
    std::optional<Catalogue> described = catalogueFromJsonText(head.bytes(4).toStdString());
    head.reset();
    if (!described)
        throw DamagedData();
    Catalogue& catalogue = *described;

    readCounters(catalogue);
    m_journal.resize(catalogue.size());
    const Timestamp end = std::max({start.time, statedEnd, readJournal()});
    m_lastBlock = m_database.integer("SELECT max(id) FROM blocks");
    Session session(std::move(catalogue), start, end, shared_from_this());
    const std::int64_t version = m_database.integer("PRAGMA user_version");
    if (version >= firstVersionWithAnnotations) {
        session.addMarkers(readMarkers(version >= firstVersionWithAttachments));
        readEstimates(session);
    }
    if (version >= firstVersionWithAttachments) {
        readAttachments(session);
        session.setProcesses(ProcessTable::read(m_database));
    }
    m_database.execute("COMMIT");
    if (session.attachments().contains(Dashboard::attachmentName))
        session.setCatalogue(Dashboard::of(session).appliedTo(session.catalogue()));
    return {std::move(session), isFinished ? RecordingState::Finished : RecordingState::Interrupted};
}

void SessionFile::readCounters(Catalogue& catalogue)
{
    Statement rows = m_database.prepare("SELECT number, definition FROM counters ORDER BY number");
    while (rows.step()) {
        const std::optional<Counter> counter = counterFromJsonText(rows.bytes(1).toStdString());
        if (!counter || catalogue.size() == mostCounters || catalogue.find(counter->id) ||
            rows.integer(0) != static_cast<std::int64_t>(catalogue.size()))
            throw DamagedData();
        catalogue.add(*counter);
    }
}

Timestamp SessionFile::readJournal()
{
    Timestamp end;
    std::size_t recordCount = 0;
    Statement rows = m_database.prepare("SELECT end_ns, data FROM journal ORDER BY id");
    for (std::int64_t row = 1; rows.step(); ++row) {
        try {
            end = std::max(end, checkedTime(rows.integer(0)));
            for (const Record& record : decodeJournal(rows.bytes(1))) {
                if (position(record.counter) >= m_journal.size() || ++recordCount > mostJournalRecords)
                    throw DamagedData();
                m_journal[position(record.counter)].push_back(record);
            }
        } catch (const DamagedData&) {
            if (recordCount > mostJournalRecords)
                throw;
            noteDamage(-row);
        }
    }
    return end;
}

std::vector<Marker> SessionFile::readMarkers(bool haveLengths)
{
    std::vector<Marker> markers;
    Statement rows =
        m_database.prepare(haveLengths ? "SELECT time_ns, text, length_ns FROM markers ORDER BY time_ns, id"
                                       : "SELECT time_ns, text, 0 FROM markers ORDER BY time_ns, id");
    while (rows.step()) {
        if (markers.size() == mostStoredMarkers)
            throw DamagedData();
        markers.push_back({checkedTime(rows.integer(0)), rows.bytes(1).toStdString(),
                           checkedTime(rows.integer(2)).time_since_epoch()});
    }
    return markers;
}

void SessionFile::readAttachments(Session& session)
{
    for (Statement rows = m_database.prepare("SELECT name, json FROM attachments"); rows.step();) {
        // Qt reads no bare string or number.
        const QJsonArray value = QJsonDocument::fromJson('[' + rows.bytes(1) + ']').array();
        if (value.size() == 1)
            session.attach(QString::fromUtf8(rows.bytes(0)), value.first());
        else
            noteDamage(0);
    }
}

void SessionFile::readEstimates(Session& session)
{
    Statement rows = m_database.prepare("SELECT counter, begin_ns, end_ns FROM estimates ORDER BY counter, begin_ns");
    while (rows.step()) {
        if (static_cast<std::uint64_t>(rows.integer(0)) >= session.catalogue().size())
            throw DamagedData();
        session.addEstimate(static_cast<CounterIndex>(rows.integer(0)),
                            {checkedTime(rows.integer(1)), checkedTime(rows.integer(2))});
    }
}

Series SessionFile::load(CounterIndex counter, Kind kind)
{
    const std::lock_guard lock(m_mutex);
    Series series(kind);
    // A derived counter may have been added since.
    if (position(counter) >= m_journal.size())
        return series;
    try {
        Statement rows = m_database.prepare(
            "SELECT id, level, begin_ns, end_ns FROM blocks WHERE counter = ? AND id <= ? ORDER BY level, begin_ns");
        for (rows.with(static_cast<std::int64_t>(counter), m_lastBlock); rows.step();) {
            const TimeRange span{Timestamp(Duration(rows.integer(2))), Timestamp(Duration(rows.integer(3)))};
            const auto block = std::make_shared<FileBlock>(shared_from_this(), rows.integer(0), span);
            if (rows.integer(1) < 0 || rows.integer(1) > highestLevel)
                block->reportDamage();
            else
                series.addBlock(rows.integer(1), block);
        }
    } catch (const DatabaseError&) {
        noteDamage(0);
    }

    const Timestamp sealedUntil = series.end().value_or(Timestamp::min());
    for (const Record& record : m_journal[position(counter)]) {
        if (record.sample.span.begin >= sealedUntil)
            series.append(record.sample, record.extendsPrevious);
    }
    return series;
}

EncodedBlock SessionFile::readBlock(std::int64_t row)
{
    const std::lock_guard lock(m_mutex);
    try {
        if (!m_blockQuery) {
            m_blockQuery = m_database.prepare(
                "SELECT times.data, blocks.data FROM blocks JOIN times ON times.id = blocks.times WHERE blocks.id = ?");
        }
        if (!m_blockQuery->with(row).step())
            throw DamagedData();
        EncodedBlock block{std::make_shared<QByteArray>(m_blockQuery->bytes(0)), m_blockQuery->bytes(1)};
        m_blockQuery->reset();
        return block;
    } catch (const DatabaseError&) {
        throw DamagedData();
    }
}

} // namespace

SavedSession openSession(const QString& path)
{
    if (isStreamFile(path))
        return openStreamFile(path);
    if (isLogFile(path))
        return importFile(path).saved;
    try {
        SessionFormat::check(path);
        const bool isInUse = SessionFormat::isInUse(path);
        SavedSession saved = std::make_shared<SessionFile>(path)->readSnapshot();
        if (isInUse && saved.state == RecordingState::Interrupted)
            saved.state = RecordingState::InProgress;
        return saved;
    } catch (const DatabaseError& error) {
        if (error.isBusy())
            throw Error(SessionFormat::tr("%1 is locked by another program; close it there.").arg(path));
        if (SessionFormat::hasLog(path) && !QFileInfo(QFileInfo(path).canonicalPath()).isWritable())
            throw Error(SessionFormat::tr("%1 was interrupted and lies in a read-only folder; copy it, with its -wal "
                                          "file, to one that you can write to.")
                            .arg(path));
        spdlog::warn("Cannot open {}: {}", path.toStdString(), error.what());
    } catch (const DamagedData&) {
        spdlog::warn("Cannot open {}: its description is damaged", path.toStdString());
    }
    throw Error(SessionFormat::tr("%1 is damaged; copy it again from where it was recorded.").arg(path));
}

QStringList caveats(const SavedSession& saved)
{
    if (const int damaged = saved.session.damagedBlocks(); damaged > 0) {
        return {SessionFormat::tr("Part of this session is damaged and may show as gaps (blocks: %1); copy the file "
                                  "again if you can.")
                    .arg(damaged)};
    }
    switch (saved.state) {
    case RecordingState::InProgress:
        return {SessionFormat::tr("This session is still being recorded; this is what it held when it was opened.")};
    case RecordingState::Interrupted:
        return {
            SessionFormat::tr("This recording was interrupted; it ends with the last samples that reached the file, "
                              "or the -wal file beside it.")};
    default:
        return saved.faults;
    }
}

} // namespace countertop
