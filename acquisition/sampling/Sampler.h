#pragma once

#include "acquisition/sampling/ChannelThread.h"
#include "acquisition/sampling/Schedule.h"

#include <atomic>
#include <functional>
#include <list>

namespace countertop {

/// The background thread that reads a machine's collectors against absolute deadlines. Its methods may be called from
/// any thread and return at once. Each request makes it read right away and count its ticks from there.
class Sampler {
public:
    using SuspendClock = std::function<Duration()>;

    /// Discovers the counters. None is read until some are selected.
    explicit Sampler(Hardware hardware, SuspendClock timeSuspended = &BootClock::timeSuspended);
    Sampler(const Sampler&) = delete;
    Sampler& operator=(const Sampler&) = delete;

    /// Reads once more and closes every queue.
    ~Sampler();

    const Catalogue& catalogue() const { return m_catalogue; }

    void select(Selection selection);

    /// Held between `shortestInterval` and `longestInterval`.
    void setInterval(Duration interval);

    /// The queue opens with a read of all counters. It closes with another, at detach() or after `length`.
    void attach(std::shared_ptr<SampleQueue> queue, std::optional<Duration> length = {});
    void detach(std::shared_ptr<SampleQueue> queue);

    std::int64_t missedTicks() const { return m_missedTicks; }

private:
    struct Tap {
        std::shared_ptr<SampleQueue> queue;
        Timestamp closesAt = Timestamp::max();
    };
    using Request = std::function<void()>; ///< Runs on the sampling thread.

    void request(Request request);
    void run();
    std::vector<Request> waitForWork();
    Timestamp readAll();
    void closeTapsDue(Timestamp now);

    Catalogue m_catalogue;
    std::shared_ptr<Distributor> m_distributor;
    std::atomic<std::int64_t> m_missedTicks = 0;

    std::mutex m_mutex;
    std::condition_variable m_requested;
    std::vector<Request> m_requests;

    // The sampling thread's own.
    std::vector<Channel> m_channels;
    std::list<ChannelThread> m_blockingChannels;
    std::vector<Tap> m_taps;
    ReadOrder m_order;
    SuspendClock m_timeSuspended;
    Duration m_suspendedSoFar;
    Timestamp m_nextTick;
    bool m_isStopping = false;

    std::thread m_thread;
};

} // namespace countertop
