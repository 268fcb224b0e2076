#pragma once

#include "models/link/Links.h"
#include "models/session/Recorder.h"
#include "models/session/Session.h"

#include <QTimer>

namespace countertop {

/// A session that grows from a sampler, and the recording of it. It lives on the thread that reads the session.
class LiveSession : public QObject {
    Q_OBJECT

public:
    /// Nothing is read until select().
    LiveSession(Hardware hardware, Duration interval);

    const Session& session() const { return m_session; }

    /// The default counters of a machine that joins are selected.
    Links& links() { return m_links; }
    /// Lets the streams that were held go, once the selection has taken effect.
    void releaseStreams();
    /// Takes what has been read since the last time. It also happens by itself.
    void fetch();

    void select(const Selection& selection);
    const Selection& selection() const { return m_selection; }

    void setInterval(Duration interval);
    Duration interval() const { return m_interval; }

    /// While nobody is looking, samples are fetched rarely.
    void setWatched(bool isWatched);

    /// Discovers the hardware again, in the background; rescanned() follows. New default counters are selected.
    void rescan() { m_sampler.rescan(); }

    /// Throws Error.
    void startRecording(const QString& path);
    void stopRecording();
    const Recorder* recorder() const { return m_recorder.get(); }

    std::int64_t missedTicks() const { return m_sampler.missedTicks(); }
    std::int64_t lostSamples() const { return m_lostSamples; }

signals:
    void grew();
    void rescanned(std::size_t newCounters);
    void intervalChanged(Duration interval);
    void recordingStarted(const QString& path);
    void recordingFinished(const QString& path, const QString& error);

private:
    void adopt(const Catalogue& catalogue);

    Duration m_interval;
    Sampler m_sampler;
    std::shared_ptr<SampleQueue> m_queue = std::make_shared<SampleQueue>();
    Session m_session;
    Selection m_selection;
    Batch m_batch;
    std::int64_t m_lostSamples = 0;
    QTimer m_fetchTimer;
    Links m_links{m_sampler};
    std::unique_ptr<Recorder> m_recorder;
};

} // namespace countertop
