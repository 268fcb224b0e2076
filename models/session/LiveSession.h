#pragma once

#include "models/session/Recorder.h"
#include "models/session/Session.h"

#include <QTimer>

namespace countertop {

/// A session that grows from a sampler, and the recording of it. It lives on the thread that reads the session.
class LiveSession : public QObject {
    Q_OBJECT

public:
    using HardwareFactory = std::function<Hardware()>;

    /// Nothing is read until select().
    LiveSession(HardwareFactory makeHardware, Duration interval);

    const Session& session() const { return m_session; }

    /// Of the session's counters. Those that the last scan did not find are left out.
    void select(const Selection& selection);
    const Selection& selection() const { return m_selection; }

    void setInterval(Duration interval);
    Duration interval() const { return m_interval; }

    /// While nobody is looking, samples are fetched rarely.
    void setWatched(bool isWatched);

    /// Discovers the hardware again and keeps the history. Counters that have become default ones are selected. It
    /// does nothing during a recording.
    void rescan();

    /// Throws Error.
    void startRecording(const QString& path);
    void stopRecording();
    const Recorder* recorder() const { return m_recorder.get(); }

    std::int64_t missedTicks() const { return m_sampler->missedTicks(); }
    std::int64_t lostSamples() const { return m_lostSamples; }

signals:
    void grew();
    void catalogueChanged();
    void intervalChanged(Duration interval);
    void recordingStarted(const QString& path);
    void recordingFinished(const QString& path, const QString& error);

private:
    void attachSampler();
    Selection samplerSelection() const;
    void fetch();

    HardwareFactory m_makeHardware;
    Duration m_interval;
    std::unique_ptr<Sampler> m_sampler;
    std::shared_ptr<SampleQueue> m_queue;
    Session m_session;
    Selection m_sessionIndexOf; ///< By the sampler's index.
    Selection m_selection;
    Batch m_batch;
    std::int64_t m_lostSamples = 0;
    QTimer m_fetchTimer;
    std::unique_ptr<Recorder> m_recorder;
};

} // namespace countertop
