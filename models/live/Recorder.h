#pragma once

#include "acquisition/core/Stack.h"
#include "acquisition/sampling/Sampler.h"
#include "models/session/SessionEdit.h"
#include "models/storage/PendingFile.h"

#include <QObject>

#include <deque>

namespace countertop {

class SessionWriter;

/// Writes what a sampler reads to a session file, on a thread of its own. The sampler must outlive it.
class Recorder : public QObject {
    Q_OBJECT

public:
    /// Asked on the recorder's thread, where it may look at the disk.
    using PathChooser = std::function<QString()>;

    /// The `selected` counters are in the file even if they never give a sample; others join it when they do. Up to
    /// `backlog` samples wait for a slow disk, and any more are a gap with a marker.
    Recorder(Sampler& sampler, Selection selected, PathChooser choosePath, Overwrite overwrite,
             std::size_t backlog = SampleQueue::defaultCapacity);

    /// Stops, and waits until the file is finished.
    ~Recorder() override;

    /// Before start(), for a caller that can wait; throws Error. Otherwise the recorder's thread does it, and no call
    /// here but the destructor ever waits for the disk.
    void createFile();

    /// Returns once the counters have been read for the first time.
    void start(std::optional<Duration> length = {});

    /// The same, but the file begins with what came before. That is asked for once nothing more can be missed.
    void startAfter(const std::function<Session()>& earlier);

    /// Ends with a last read; finished() follows.
    void stop();

    /// It goes into the file with the next commit. Returns false if the recording is over.
    bool edit(const SessionEdit& edit);
    /// Likewise, from any thread.
    void addSpans(SpanList spans);
    void addStacks(const StackList& stacks);
    /// Before the start. It is called on the recorder's thread after the last read, and may still add spans and edits.
    void callBeforeEnd(std::function<void(Timestamp)> call) { m_beforeEnd = std::move(call); }

    /// Empty until there is a file.
    QString path() const;
    /// Whether a commit is long overdue.
    bool isWaitingForDisk() const;
    Duration elapsed() const;
    /// "1:05", and what there is to say of the file.
    QString progress() const;
    std::int64_t fileBytes() const { return m_fileBytes; }
    std::int64_t lostSamples() const { return m_lostSamples; }

signals:
    void fileCreated(const QString& path);
    /// With no error, the file is whole. Otherwise it holds what was written until then.
    void finished(const QString& error);

private:
    void run();
    void writeUntilClosed();
    void write(const Batch& batch);
    std::vector<SessionEdit> takeEdits(bool areLast);
    void writeSpans();
    void writeStacks();

    Sampler& m_sampler;
    Selection m_selected;
    PathChooser m_choosePath;
    Overwrite m_overwrite;
    std::unique_ptr<SessionWriter> m_writer;
    std::shared_ptr<SampleQueue> m_queue;
    Timestamp m_start;
    std::optional<Session> m_earlier;
    std::atomic<Timestamp> m_end = Timestamp::max();
    std::atomic<Timestamp> m_lastCommit = Timestamp::max();
    Duration m_safeLength{};
    std::atomic<std::int64_t> m_fileBytes = 0;
    std::atomic<std::int64_t> m_lostSamples = 0;
    std::function<void(Timestamp)> m_beforeEnd;
    mutable std::mutex m_mutex; ///< For all that follows but the thread.
    QString m_path;
    std::vector<SessionEdit> m_edits;
    bool m_takesEdits = true;
    std::deque<SpanList> m_spans;
    std::size_t m_waitingSpans = 0;
    std::optional<StackList> m_stacks;
    std::thread m_thread;
};

} // namespace countertop
