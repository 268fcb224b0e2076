#pragma once

#include "acquisition/sampling/Sampler.h"
#include "models/session/Session.h"
#include "models/spans/SpanTrack.h"
#include "models/stacks/StackTrack.h"

#include <QTimer>

#include <mutex>

namespace countertop {

/// Keeps all that a sampler reads in one session, and has the counters read at both ends of each stretch that is timed.
/// The sampler must outlive it.
class RunMeter {
public:
    RunMeter(Sampler& sampler, Duration interval);
    RunMeter(const RunMeter&) = delete;
    RunMeter& operator=(const RunMeter&) = delete;
    ~RunMeter();

    /// Returns right after the read.
    void start();
    /// Reads, and waits until slow sensors and other machines have delivered. The session then holds the range,
    /// in samples that change no more.
    TimeRange stop();

    /// On any thread, which then does the work on them: that would otherwise delay the end of a run.
    void receive(const SpanList& spans, const std::vector<Marker>& markers);
    void receiveStacks(const StackList& stacks);
    /// Puts those into the session.
    void takeReceived();

    const Session& session() const { return m_session; }
    std::int64_t lostSamples() const { return m_lostSamples; }

private:
    Anchor open();
    void fetch();

    Sampler& m_sampler;
    Duration m_pause;
    std::shared_ptr<SampleQueue> m_queue = std::make_shared<SampleQueue>();
    std::shared_ptr<SampleQueue> m_stopwatch; ///< It keeps no samples, only the times of its first and last reads.
    Session m_session;
    Batch m_batch;
    std::vector<Timestamp> m_edges;
    std::map<CounterIndex, std::ptrdiff_t> m_edgesBehind; ///< Of each counter's latest sample.
    std::int64_t m_lostSamples = 0;
    QTimer m_fetchTimer;
    std::mutex m_mutex; ///< For the rest.
    SpanTrack m_spans;
    std::vector<Marker> m_markers;
    std::optional<StackList> m_newestStacks;
    StackTrack m_stacks;
};

} // namespace countertop
