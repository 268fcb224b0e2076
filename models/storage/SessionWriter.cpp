#include "models/storage/SessionWriter.h"

#include "acquisition/core/ClippedMarkers.h"
#include "acquisition/core/CounterPatterns.h"
#include "acquisition/stream/CatalogueJson.h"
#include "models/base/Error.h"
#include "models/series/ClosingSummaries.h"
#include "models/session/Ending.h"
#include "models/storage/FileEdits.h"
#include "models/storage/FileLocks.h"
#include "models/storage/SessionFormat.h"
#include "models/storage/SessionLimits.h"
#include "models/storage/SmallPages.h"

#include <QFileInfo>

#include <spdlog/spdlog.h>

#include <map>
#include <set>

namespace countertop {
namespace {

/// What a power cut can cost.
constexpr Duration longestUnsynced = 1min;

template <typename Clock>
std::int64_t storedTime(std::chrono::time_point<Clock, Duration> time)
{
    return time.time_since_epoch().count();
}

QString storedDescription(const Catalogue& catalogue)
{
    return QString::fromStdString(describeAsJsonText(catalogue, "Countertop " COUNTERTOP_VERSION));
}

/// A block's row and code tables take some 200 bytes, so long ones make a file smaller by a tenth. Short ones keep the
/// open samples of many counters within 3 MB, and let damage cost less of a short session.
std::size_t samplesForNextBlock(int blocksSoFar, std::size_t counters)
{
    constexpr int shortBlocksAtFirst = 4;
    const std::size_t times = blocksSoFar < shortBlocksAtFirst ? 1 : 128 / std::max<std::size_t>(counters, 1);
    return SeriesBuilder::samplesPerBlock * std::clamp<std::size_t>(times, 1, 4);
}

/// Runs `work`, and words what SQLite complains of.
template <typename Work>
void writing(const QString& name, Work work)
{
    try {
        work();
    } catch (const DatabaseError& error) {
        if (error.isDiskFull())
            throw Error(SessionWriter::tr("Cannot write %1: the disk is full; free some space.").arg(name));
        throw Error(SessionWriter::tr("Cannot write %1: %2; check the disk, or choose another place.")
                        .arg(name, QString::fromUtf8(error.what())));
    }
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

template <typename StoredCounters>
void writeClosingSummaries(Database& database, const StoredCounters& counters)
{
    BlockInserter inserter(database);
    BlockEncoder encoder(BlockEncoder::Sharing::SimilarTimes);
    for (const auto& counter : counters) {
        if (!counter)
            continue;
        const CounterIndex number = counter->number;
        for (const SealedBlock& block : closingSummaries(counter->builder, encoder))
            inserter.insert(number, block);
    }
}

} // namespace

template <typename Work>
void SessionWriter::transact(Work work, bool isRoutine)
{
    writing(m_shownName, [&] {
        if (m_recording)
            m_recording->check(*m_database, m_shownName);
        m_database->kept("BEGIN IMMEDIATE").step();
        work();
        // SQLite compiles a pragma anew each time, which would be a fifth of a small commit.
        if (const Timestamp now = BootClock::now(); !isRoutine || now - m_lastSized > 4500ms) {
            m_fileBytes = m_database->integer("PRAGMA page_count") * SessionFormat::pageBytes;
            m_lastSized = now;
        }
        m_database->kept("COMMIT").step();
    });
}

SessionWriter::SessionWriter(const QString& emptyFile, QString shownName, const Catalogue& catalogue,
                             const Selection& listed)
    : m_shownName(std::move(shownName))
    , m_catalogue(catalogue)
    , m_counters(catalogue.size())
{
    writing(m_shownName, [&] {
        m_database = std::make_unique<Database>(emptyFile, Database::Access::Shared);
        SessionFormat::createTables(*m_database);
    });
    transact([&] {
        m_database->prepare("INSERT INTO session VALUES (0, 0, ?, 0, ?)")
            .with(storedTime(wallTimeAt(BootClock::now())), storedDescription(catalogue))
            .step();
        for (const CounterIndex counter : catalogue.withOperands(listed))
            stored(counter);
    });
}

std::unique_ptr<SessionWriter> SessionWriter::startRecording(const QString& path, Overwrite overwrite,
                                                             const Catalogue& catalogue, const Selection& listed)
{
    PendingFile file(path, overwrite);
    std::unique_ptr<SessionWriter> writer(new SessionWriter(file.path(), path, catalogue, listed));
    writer->m_database.reset();

    // A commit to the log needs no fsync to survive a crash, and readers do not hold it up. The first read takes the
    // lock that tells others of the recording.
    const auto openLog = [&] {
        writer->m_database = std::make_unique<Database>(file.target(), Database::Access::Shared);
        // SQLite then needs no shared memory for its log.
        if (!isOnLocalDisk(file.target()))
            writer->m_database->execute("PRAGMA locking_mode = EXCLUSIVE");
        writer->m_database->execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; "
                                    "PRAGMA wal_autocheckpoint = 80; PRAGMA schema_version");
        writer->m_recording.emplace(file.target(), *writer->m_database);
    };
    commitInPlace(file, path, overwrite, [&] { writing(path, openLog); });
    return writer;
}

namespace {

QJsonObject attachmentsOfPart(const Session& session, TimeRange range)
{
    QJsonObject attachments = session.attachments();
    if (Ending ending = Ending::of(session); ending.status && !range.contains(session.range())) {
        ending.isPart = true;
        attachments[Ending::attachmentName] = ending.toJson();
    }
    return attachments;
}

} // namespace

void SessionWriter::save(const Session& session, const QString& path, Overwrite overwrite, const Selection& listed,
                         TimeRange range)
{
    range = range.overlap(session.range());
    Selection counters = session.catalogue().all();
    std::erase_if(counters, [&](CounterIndex counter) {
        return isWithdrawn(session.catalogue()[counter]) ||
               (session.tally(counter, range).isEmpty() && std::ranges::count(listed, counter) == 0);
    });
    saveWith(session, range, path, overwrite, counters,
             [&](SessionWriter& writer) { writer.writeSamplesOf(session, counters); });
}

void SessionWriter::saveBlocks(const Session& session, const QString& path, Overwrite overwrite,
                               const std::function<void(const BlockVisitor&)>& forEachBlock)
{
    saveWith(session, session.range(), path, overwrite, session.catalogue().all(), [&](SessionWriter& writer) {
        BlockInserter inserter(*writer.m_database);
        forEachBlock([&](CounterIndex counter, const SealedBlock& block) {
            inserter.insert(writer.stored(counter).number, block);
        });
        for (const CounterIndex counter : session.catalogue().all()) {
            writer.stored(counter).unwrittenEstimates = session.estimates(counter);
            writer.stored(counter).hasNewEstimates = !session.estimates(counter).stretches().empty();
        }
    });
}

void SessionWriter::saveWith(const Session& session, TimeRange range, const QString& path, Overwrite overwrite,
                             const Selection& counters, const std::function<void(SessionWriter&)>& writeSamples)
{
    PendingFile file(path, overwrite);
    if (session.processes())
        file.makePrivate();
    std::unique_ptr<PendingFile> smaller;
    {
        SessionWriter writer(file.path(), path, session.catalogue(), counters);
        writer.setStart({range.begin, session.start().wallTimeAt(range.begin)});
        writer.m_range = range;
        writer.transact([&] { writeSamples(writer); });
        writer.writeProcessesOf(session, range);
        writer.writeSpansOf(session, range);
        writer.writeStacksOf(session, range);
        writer.addMarkers(clippedTo(session.markers(), range));
        writer.attach(attachmentsOfPart(session, range));
        writer.writeEnd();
        smaller = copyInSmallPages(*writer.m_database, path, overwrite);
    }
    commitInPlace(smaller ? *smaller : file, path, overwrite);
}

void SessionWriter::setStart(const Anchor& start)
{
    m_range = {start.time, start.time};
    m_syncedUntil = start.time;
    transact([&] {
        m_database->prepare("UPDATE session SET start_ns = ?1, end_ns = ?1, wall_clock_ns = ?2")
            .with(storedTime(start.time), storedTime(start.wallTime))
            .step();
    });
}

void SessionWriter::startWith(const Session& earlier)
{
    setStart({earlier.range().begin, earlier.start().wallTimeAt(earlier.range().begin)});
    m_range.end = earlier.range().end;
    transact([&] {
        writeSamplesOf(earlier, earlier.catalogue().all());
        writeEstimates();
        sealAll();
        m_database->prepare("UPDATE session SET end_ns = ?").with(storedTime(m_range.end)).step();
    });
    writeProcessesOf(earlier, earlier.range());
    writeSpansOf(earlier, earlier.range());
    addMarkers(earlier.markers());
}

void SessionWriter::setCatalogue(const Catalogue& catalogue)
{
    if (catalogue.size() < m_catalogue.size())
        return;
    // A machine that joins later has to be in the description, most of all a simulated one.
    if (catalogue.furtherMachines.size() != m_catalogue.furtherMachines.size()) {
        transact([&] {
            m_database->prepare("UPDATE session SET description = ?").with(storedDescription(catalogue)).step();
        });
    }
    m_catalogue = catalogue;
    m_counters.resize(catalogue.size());
}

void SessionWriter::addMarkers(std::span<const Marker> markers)
{
    if (!markers.empty())
        edit({.added = {markers.begin(), markers.end()}});
}

void SessionWriter::attach(const QJsonObject& attachments)
{
    edit({.attachments = attachments});
}

void SessionWriter::edit(const SessionEdit& edit)
{
    const TimeRange recorded{m_range.begin, Timestamp::max()};
    transact([&] {
        writeEdit(*m_database, {clippedTo(edit.removed, recorded), clippedTo(edit.added, recorded), edit.attachments});
    });
}

void SessionWriter::append(const Batch& batch)
{
    if (batch.catalogue)
        setCatalogue(*batch.catalogue);
    append(batch.records, batch.watched.end, batch.processes);
    addMarkers(batch.markers);
    appendSpans(batch.spans);
}

void SessionWriter::append(std::span<const Record> records, Timestamp end, std::span<const ProcessSlice> processes)
{
    if (records.empty() && processes.empty() && end <= m_range.end)
        return;
    m_range.end = std::max(m_range.end, end);
    if (!processes.empty())
        keepProcessesPrivate();
    const auto commit = [&] {
        listNewCounters(records);
        for (const Record& record : records)
            add(record);
        writeEstimates();
        m_processes.append(*m_database, processes);
        m_database->kept("INSERT INTO journal (end_ns, data) VALUES (?, ?)")
            .with(storedTime(m_range.end), encodeJournal(m_unjournalled))
            .step();
        m_unjournalled.clear();
    };
    transact(commit, true);
    if (m_range.end - m_syncedUntil >= longestUnsynced) {
        writing(m_shownName, [&] { m_database->syncLog(); });
        m_syncedUntil = m_range.end;
    }
}

void SessionWriter::appendSpans(std::vector<SpanList> lists)
{
    for (SpanList& list : lists) {
        std::erase_if(list.spans, [this](const Span& span) { return span.range.end <= m_range.begin; });
        m_spans.append(list);
    }
    if (!lists.empty())
        commitOwnSpans();
}

void SessionWriter::writeSpans(const SpanTrack& track)
{
    transact([&] { m_spanTables.write(*m_database, track); }, true);
}

void SessionWriter::writeSpansOf(const Session& session, TimeRange range)
{
    if (!session.spans())
        return;
    m_spans.appendFrom(*session.spans(), range);
    commitOwnSpans();
}

void SessionWriter::commitOwnSpans()
{
    writeSpans(m_spans);
    m_spans.dropBefore(Timestamp::max());
    m_spanTables.noteDroppedBlocks();
}

void SessionWriter::appendStacks(StackList list)
{
    std::erase_if(list.samples, [this](const StackSample& sample) { return sample.time <= m_range.begin; });
    m_stacks.append(list);
    writeStacks(m_stacks);
    m_stacks.dropBlocks();
    m_stackTables.noteDroppedBlocks();
}

void SessionWriter::writeStacks(const StackTrack& track)
{
    transact([&] { m_stackTables.write(*m_database, track); }, true);
}

void SessionWriter::writeStacksOf(const Session& session, TimeRange range)
{
    if (!session.stacks())
        return;
    StackListBuilder names;
    m_stacks.appendFrom(*session.stacks(), range, {}, names);
    writeStacks(m_stacks);
}

void SessionWriter::keepProcessesPrivate()
{
    if (m_recording && !std::exchange(m_isPrivate, true))
        keepFromOtherUsers(m_recording->path());
}

void SessionWriter::writeEnd()
{
    transact([&] {
        writeEstimates();
        sealAll();
        writeClosingSummaries(*m_database, m_counters);
        m_database->prepare("UPDATE session SET end_ns = ?, finished = 1").with(storedTime(m_range.end)).step();
        m_database->execute("PRAGMA incremental_vacuum");
    });
}

void SessionWriter::finish()
{
    writeEnd();
    writing(m_shownName, [&] {
        m_database->execute("PRAGMA wal_checkpoint(TRUNCATE)");
        try {
            m_database->execute("PRAGMA busy_timeout = 200; PRAGMA journal_mode = DELETE");
            if (const std::optional<std::int64_t> bytes =
                    shrinkInPlace(*m_database, m_recording ? m_recording->path() : QString()))
                m_fileBytes = *bytes;
        } catch (const DatabaseError& error) {
            // A reader has it open, or it has been renamed. The main file is whole all the same.
            spdlog::info("{} keeps its empty log for now: {}", m_shownName.toStdString(), error.what());
        }
    });
    m_database.reset();
}

void SessionWriter::commitInPlace(PendingFile& file, const QString& shownName, Overwrite overwrite,
                                  const std::function<void()>& takePossession)
{
    // File systems allow 255 bytes, and SQLite adds up to eight.
    if (QFile::encodeName(QFileInfo(file.target()).fileName()).size() > 247)
        throw Error(tr("The name %1 is too long; choose a shorter one.").arg(shownName));
    // SQLite would play an earlier file's log into the new one.
    const auto removeEarlierLog = [&] {
        for (const QString& helper : SessionFormat::existingHelperFiles(file.target())) {
            if (overwrite == Overwrite::No)
                throw Error(tr("%1 may hold the end of an earlier recording of that name; choose another name, or add "
                               "--force to remove it.")
                                .arg(helper));
            QFile::remove(helper);
        }
    };
    file.commit(removeEarlierLog, takePossession);
}

SessionWriter::StoredCounter& SessionWriter::stored(CounterIndex counter)
{
    std::optional<StoredCounter>& slot = m_counters.at(position(counter));
    if (slot)
        return *slot;
    m_database->prepare("INSERT INTO counters VALUES (?, ?)")
        .with(std::int64_t{m_storedCount}, QString::fromStdString(toJsonText(m_catalogue[counter])))
        .step();
    return slot.emplace(StoredCounter{CounterIndex{m_storedCount++}, SeriesBuilder(m_catalogue[counter].kind)});
}

void SessionWriter::listNewCounters(std::span<const Record> records)
{
    // In the catalogue's order, not in that of their samples.
    std::set<CounterIndex> unlisted;
    for (const Record& record : records) {
        if (!m_counters.at(position(record.counter)))
            unlisted.insert(record.counter);
    }
    for (const CounterIndex counter : unlisted)
        stored(counter);
}

void SessionWriter::add(const Record& record)
{
    const TimeRange recorded{m_range.begin, Timestamp::max()};
    if (record.sample.span.overlap(recorded).isEmpty())
        return;
    auto& [number, builder, estimates, hasNewEstimates] = stored(record.counter);
    // Sealing all at once empties the journal, and lets counters that are read together share their times.
    const bool isFull =
        builder.isFullFor(record) && builder.samples().size() >= samplesForNextBlock(m_seals, m_storedCount);
    if (isFull || (m_unsealedRecords > mostJournalRecords / 2 && !record.extendsPrevious))
        sealAll();
    ++m_unsealedRecords;
    const Sample sample = split(builder.kind(), record.sample, recorded);
    builder.append(sample, record.extendsPrevious);
    m_unjournalled.push_back({number, record.extendsPrevious, sample});
    if (record.isEstimate) {
        estimates.add(sample.span);
        hasNewEstimates = true;
    }
}

void SessionWriter::writeEstimates()
{
    for (std::optional<StoredCounter>& counter : m_counters) {
        if (!counter || !std::exchange(counter->hasNewEstimates, false))
            continue;
        StoredCounter& stored = *counter;
        Statement insert = m_database->prepare("INSERT OR REPLACE INTO estimates VALUES (?, ?, ?)");
        const std::span<const TimeRange> stretches = stored.unwrittenEstimates.stretches();
        for (const auto& [begin, end] : stretches)
            insert.with(static_cast<std::int64_t>(stored.number), storedTime(begin), storedTime(end)).step();
        stored.unwrittenEstimates.dropBefore(stretches.back().begin);
    }
}

void SessionWriter::sealAll()
{
    BlockInserter inserter(*m_database);
    BlockEncoder encoder(BlockEncoder::Sharing::SimilarTimes);
    for (std::optional<StoredCounter>& counter : m_counters) {
        if (!counter)
            continue;
        const CounterIndex number = counter->number;
        for (const SealedBlock& block : counter->builder.seal(encoder))
            inserter.insert(number, block);
    }
    m_database->execute("DELETE FROM journal");
    ++m_seals;
    m_unsealedRecords = 0;
    m_unjournalled.clear();
}

void SessionWriter::writeProcessesOf(const Session& session, TimeRange range)
{
    if (!session.processes())
        return;
    keepProcessesPrivate();
    transact([&] {
        std::vector<ProcessSlice> slices;
        session.processes()->forEach(range, [&](const ProcessSlice& slice) {
            slices.push_back(slice);
            if (slices.size() == ProcessBlock::mostSlices)
                m_processes.append(*m_database, std::exchange(slices, {}));
        });
        m_processes.append(*m_database, slices);
    });
}

void SessionWriter::writeSamplesOf(const Session& session, const Selection& counters)
{
    std::vector<SampleReader> readers;
    readers.reserve(counters.size());
    for (const CounterIndex counter : counters) {
        // A derived counter is stored as its expression alone.
        const bool isDerived = session.catalogue()[counter].derivation.has_value();
        readers.emplace_back(session.series(counter), isDerived ? TimeRange() : m_range);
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
            const Sample sample = split(session.series(counters[i]).kind(), readers[i].current(), m_range);
            add({counters[i], false, sample, session.estimates(counters[i]).touches(sample.span)});
            readers[i].advance();
            schedule(i);
        }
    }
}

} // namespace countertop
