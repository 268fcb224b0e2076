#pragma once

#include "acquisition/core/ProcessSet.h"
#include "acquisition/sampling/Sampler.h"
#include "models/dashboard/Dashboard.h"
#include "models/live/Recorder.h"
#include "models/live/ThresholdMonitor.h"
#include "models/remote/Links.h"
#include "models/session/SessionEditor.h"

#include <QTimer>

namespace countertop {

/// A session that grows from a sampler, and the recording of it. It lives on the thread that reads the session.
class LiveSession : public QObject {
    Q_OBJECT

public:
    /// Nothing is read until select().
    LiveSession(Hardware hardware, Duration interval);

    const Session& session() const { return m_session; }
    /// Its changes reach a running recording too, and a later one starts with the attachments.
    const std::shared_ptr<SessionEditor>& editor() const { return m_editor; }

    /// The default counters of a machine that joins are selected.
    Links& links() { return m_links; }
    Sampler& sampler() { return m_sampler; }
    /// Lets the streams that were held go, once the selection has taken effect.
    void releaseStreams();
    /// Takes what has been read since the last time. It also happens by itself.
    void fetch();

    void select(const Selection& selection);
    /// For the counters that come later, beside the dashboard's. At first it chooses the default ones.
    void setRule(SelectionRule rule);
    const Selection& selection() const { return m_selection; }

    /// Asks for a counter that is not offered unasked, such as a CPU event with masks, and selects it; wishAnswered()
    /// follows.
    void wish(const CounterId& id);
    /// Selects its counters, at once or when rescanned() has told of them.
    void follow(const ProcessSet& processes);
    /// Of the local machine; empty without one.
    const ProcessSourceMaker& processSourceMaker() const { return m_makeProcessSource; }
    /// What the local machine can be asked for; null if nothing.
    std::unique_ptr<EventLibrary> makeEventLibrary() const
    {
        return m_makeEventLibrary ? m_makeEventLibrary() : nullptr;
    }

    void setInterval(Duration interval);
    Duration interval() const { return m_interval; }

    /// Reads these too, and at this interval, until it is called without any.
    void readForAWhile(Selection counters = {}, std::optional<Duration> interval = {});

    /// While nobody is looking, samples are fetched rarely.
    void setWatched(bool isWatched);

    /// Discovers the hardware again, in the background; rescanned() follows. New default counters are selected.
    void rescan() { m_sampler.rescan(); }

    /// It can reach back as far as a threshold asks for. It waits for no disk, so a failure comes as
    /// recordingFinished().
    void startRecording(Recorder::PathChooser choosePath, std::optional<Timestamp> from = {});
    void stopRecording();
    const Recorder* recorder() const { return m_recorder.get(); }

    std::int64_t missedTicks() const { return m_sampler.missedTicks(); }
    std::int64_t lostSamples() const { return m_lostSamples; }

signals:
    void grew();
    void rescanned(std::size_t newCounters);
    /// With no `refusal`, the counter is selected.
    void wishAnswered(const countertop::CounterId& id, const QString& refusal);
    void thresholdMet(const countertop::Threshold& threshold, const countertop::Marker& marker);
    void intervalChanged(Duration interval);
    void recordingStarted();
    void recordingFileCreated(const QString& path);
    /// With no `path`, it never had a file.
    void recordingFinished(const QString& path, const QString& error, qint64 fileBytes, qint64 lostSamples);

private:
    void fetchOnBeat();
    void adopt(const Catalogue& catalogue);
    void record(std::span<const SessionEdit> edits);
    void followDashboard();
    void declareDerived();
    /// The selection, and what thresholds and derived counters need beside it.
    Selection needed() const;
    SelectionRule ruleWithDashboard() const;
    void passOnWishes();
    void answerWish(bool isOverdue);

    Duration m_interval;
    std::function<std::unique_ptr<EventLibrary>()> m_makeEventLibrary;
    ProcessSourceMaker m_makeProcessSource;
    Sampler m_sampler;
    std::shared_ptr<SampleQueue> m_queue = std::make_shared<SampleQueue>();
    Session m_session;
    std::shared_ptr<SessionEditor> m_editor;
    Selection m_selection;
    Selection m_readForAWhile;
    SelectionRule m_rule{.takesDefaults = true};
    Batch m_batch;
    std::int64_t m_lostSamples = 0;
    std::vector<std::string> m_wishes;
    std::optional<CounterId> m_pendingWish;
    QTimer m_wishTimer;
    QTimer m_fetchTimer;
    bool m_isWatched = true;
    Links m_links{m_sampler};
    Dashboard m_dashboard; ///< The session's, as far as it has been followed.
    std::unique_ptr<ThresholdMonitor> m_thresholdMonitor;
    std::unique_ptr<Recorder> m_recorder;
};

} // namespace countertop
