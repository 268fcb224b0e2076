#include "models/storage/SessionWriter.h"

#include "acquisition/core/ClippedMarkers.h"
#include "acquisition/core/CounterPatterns.h"
#include "acquisition/stream/CatalogueJson.h"
#include "models/base/Error.h"
#include "models/session/Ending.h"
#include "models/storage/FileEdits.h"
#include "models/storage/FileLocks.h"
#include "models/storage/SessionFormat.h"
#include "models/storage/SmallPages.h"

#include <QFileInfo>

#include <spdlog/spdlog.h>

namespace countertop {
namespace {

/// What a power cut can cost.
constexpr Duration longestUnsynced = 1min;

QString storedDescription(const Catalogue& catalogue)
{
    return QString::fromStdString(describeAsJsonText(catalogue, "Countertop " COUNTERTOP_VERSION));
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
    , m_samples(catalogue)
{
    writing(m_shownName, [&] {
        m_database = std::make_unique<Database>(emptyFile, Database::Access::Shared);
        SessionFormat::createTables(*m_database);
    });
    transact([&] {
        m_database->prepare("INSERT INTO session VALUES (0, 0, ?, 0, ?)")
            .with(storedTime(wallTimeAt(BootClock::now())), storedDescription(catalogue))
            .step();
        m_samples.list(*m_database, listed);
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
             [&](SessionWriter& writer) { writer.m_samples.appendFrom(*writer.m_database, session, counters, range); });
}

void SessionWriter::saveBlocks(const Session& session, const QString& path, Overwrite overwrite,
                               const SampleTables::BlockSupply& forEachBlock)
{
    saveWith(session, session.range(), path, overwrite, session.catalogue().all(),
             [&](SessionWriter& writer) { writer.m_samples.appendBlocks(*writer.m_database, session, forEachBlock); });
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
        m_samples.appendFrom(*m_database, earlier, earlier.catalogue().all(), m_range);
        m_samples.seal(*m_database);
        m_database->prepare("UPDATE session SET end_ns = ?").with(storedTime(m_range.end)).step();
    });
    writeProcessesOf(earlier, earlier.range());
    writeSpansOf(earlier, earlier.range());
    addMarkers(earlier.markers());
}

void SessionWriter::setCatalogue(const Catalogue& catalogue)
{
    if (catalogue.size() < m_samples.catalogue().size())
        return;
    // A machine that joins later has to be in the description, most of all a simulated one.
    if (catalogue.furtherMachines.size() != m_samples.catalogue().furtherMachines.size()) {
        transact([&] {
            m_database->prepare("UPDATE session SET description = ?").with(storedDescription(catalogue)).step();
        });
    }
    m_samples.setCatalogue(catalogue);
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
        m_samples.append(*m_database, records, m_range);
        m_processes.append(*m_database, processes);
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
        m_samples.finish(*m_database);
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

} // namespace countertop
