#pragma once

#include "acquisition/sampling/Sampler.h"
#include "models/file/PendingFile.h"
#include "models/processes/ProcessFeed.h"
#include "models/session/SessionEdit.h"

#include <QObject>

namespace countertop {

class SessionWriter;

/// Writes what a sampler reads to a session file, on a thread of its own. The sampler must outlive it.
class Recorder : public QObject {
    Q_OBJECT

public:
    /// Creates the file, or throws Error. The `selected` counters are in it even if they never give a sample; others
    /// join it when they do.
    Recorder(Sampler& sampler, const Selection& selected, const QString& path, Overwrite overwrite);

    /// Stops, and waits until the file is finished.
    ~Recorder() override;

    /// Before start(). They are read just before the first samples and just after the last.
    void keepProcesses(std::shared_ptr<ProcessMonitor> monitor) { m_processes = ProcessFeed(std::move(monitor)); }

    /// Returns once the counters have been read for the first time.
    void start(std::optional<Duration> length = {});

    /// The same, but the file begins with what came before. That is asked for once nothing more can be missed.
    void startAfter(const std::function<Session()>& earlier);

    /// Ends with a last read; finished() follows.
    void stop();

    /// It goes into the file with the next commit. Returns false if the recording is over.
    bool edit(const SessionEdit& edit);

    QString path() const { return m_path; }
    Duration elapsed() const;
    std::int64_t fileBytes() const { return m_fileBytes; }
    std::int64_t lostSamples() const { return m_lostSamples; }

signals:
    /// With no error, the file is whole. Otherwise it holds what was written until then.
    void finished(const QString& error);

private:
    void run();
    void writeUntilClosed();
    std::vector<SessionEdit> takeEdits(bool areLast);

    Sampler& m_sampler;
    QString m_path;
    std::unique_ptr<SessionWriter> m_writer;
    std::shared_ptr<SampleQueue> m_queue = std::make_shared<SampleQueue>();
    ProcessFeed m_processes;
    Timestamp m_start;
    std::optional<Session> m_earlier;
    std::atomic<Timestamp> m_end = Timestamp::max();
    std::atomic<std::int64_t> m_fileBytes = 0;
    std::atomic<std::int64_t> m_lostSamples = 0;
    std::mutex m_editsMutex;
    std::vector<SessionEdit> m_edits;
    bool m_takesEdits = true;
    std::thread m_thread;
};

} // namespace countertop
