#pragma once

#include "models/session/SessionEdit.h"
#include "models/storage/Database.h"
#include "models/storage/PendingFile.h"
#include "models/storage/ProcessTable.h"
#include "models/storage/RecordingFile.h"
#include "models/storage/SampleTables.h"
#include "models/storage/SpanTables.h"
#include "models/storage/StackTables.h"

namespace countertop {

/// Writes a session file. Failures throw Error, and what was committed before them stays readable. A file that
/// holds processes is its owner's alone.
class SessionWriter {
    Q_DECLARE_TR_FUNCTIONS(countertop::SessionWriter)

public:
    /// The file exists on return, and opens from then on whenever the process dies. `listed` counters are in it from
    /// the start; any other of the catalogue joins with its first sample.
    static std::unique_ptr<SessionWriter> startRecording(const QString& path, Overwrite overwrite,
                                                         const Catalogue& catalogue, const Selection& listed);

    /// Writes all of a session's counters that have samples or are `listed`. The file appears only when it is whole.
    /// Samples and named ranges across an edge of `range` are split.
    static void save(const Session& session, const QString& path, Overwrite overwrite, const Selection& listed = {},
                     TimeRange range = allTime);

    /// Writes all of a session's counters, whose samples `forEachBlock` has at hand as blocks.
    static void saveBlocks(const Session& session, const QString& path, Overwrite overwrite,
                           const SampleTables::BlockSupply& forEachBlock);

    /// Before the first append(). Samples are cut to the time after it.
    void setStart(const Anchor& start);

    /// In place of setStart(): the file begins with all that `earlier` holds, whose catalogue is the writer's.
    void startWith(const Session& earlier);

    /// After a rescan, which only ever adds counters.
    void setCatalogue(const Catalogue& catalogue);

    /// Its catalogue, and each of its tracks. The session's end moves to the batch's.
    void append(const Batch& batch);
    /// One commit, which moves the session's end to `end`.
    void append(std::span<const Record> records, Timestamp end, std::span<const ProcessSlice> processes = {});
    /// Each takes the place of an earlier one of its name.
    void attach(const QJsonObject& attachments);
    /// One commit. What lies before the start is left out.
    void edit(const SessionEdit& edit);
    /// For a recording. Those that end before it began are left out.
    void appendSpans(std::vector<SpanList> lists);
    /// Instead, for a track that grows elsewhere.
    void writeSpans(const SpanTrack& track);
    /// The same two for stacks.
    void appendStacks(StackList list);
    void writeStacks(const StackTrack& track);

    /// Leaves a single, finished file. Nothing may be written after it.
    void finish();

    /// While it records, up to a few seconds old.
    std::int64_t fileBytes() const { return m_fileBytes; }

private:
    SessionWriter(const QString& emptyFile, QString shownName, const Catalogue& catalogue, const Selection& listed);

    static void saveWith(const Session& session, TimeRange range, const QString& path, Overwrite overwrite,
                         const Selection& counters, const std::function<void(SessionWriter&)>& writeSamples);
    static void commitInPlace(PendingFile& file, const QString& shownName, Overwrite overwrite,
                              const std::function<void()>& takePossession = {});
    template <typename Work>
    void transact(Work work, bool isRoutine = false);
    void addMarkers(std::span<const Marker> markers);
    void keepProcessesPrivate();
    void writeEnd();
    void writeProcessesOf(const Session& session, TimeRange range);
    void writeSpansOf(const Session& session, TimeRange range);
    void commitOwnSpans();
    void writeStacksOf(const Session& session, TimeRange range);

    QString m_shownName;
    std::optional<RecordingFile> m_recording;
    bool m_isPrivate = false;
    std::unique_ptr<Database> m_database;
    SampleTables m_samples;
    ProcessTable m_processes;
    SpanTrack m_spans; ///< Without the blocks that have been written.
    SpanTables m_spanTables;
    StackTrack m_stacks; ///< Likewise.
    StackTables m_stackTables;
    TimeRange m_range;
    std::int64_t m_fileBytes = 0;
    Timestamp m_lastSized;
    Timestamp m_syncedUntil;
};

} // namespace countertop
