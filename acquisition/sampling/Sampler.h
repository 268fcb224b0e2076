#pragma once

#include "acquisition/sampling/ChannelSet.h"
#include "acquisition/sampling/HardwareWatcher.h"
#include "acquisition/sampling/Schedule.h"

#include <atomic>
#include <functional>

namespace countertop {

/// The background thread that reads a machine's collectors against absolute deadlines. Its methods may be called from
/// any thread and return at once. Each request makes it read right away and count its ticks from there.
class Sampler {
public:
    using SuspendClock = std::function<Duration()>;
    using Chooser = std::function<Selection(const Catalogue&)>;

    /// Discovers the counters. None is read until some are selected.
    explicit Sampler(Hardware hardware, SuspendClock timeSuspended = &BootClock::timeSuspended);
    Sampler(const Sampler&) = delete;
    Sampler& operator=(const Sampler&) = delete;

    /// Reads once more and closes every queue.
    ~Sampler();

    /// As of the latest discovery. Queues tell of later ones, which only ever add counters.
    std::shared_ptr<const Catalogue> catalogue() const { return m_distributor->catalogue(); }

    /// Discovers again, in the background. It also happens by itself when devices come or go.
    void rescan() { m_watcher->rescan(); }

    /// Counters that a later discovery adds are selected too if `chooser` picks them.
    void select(Selection selection, Chooser chooser = {});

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
    void adopt(Inventory inventory);
    void applySelection();
    void run();
    std::vector<Request> waitForWork();
    Timestamp readAll(bool isScheduled = false);
    void closeTapsDue(Timestamp now);

    std::shared_ptr<Distributor> m_distributor = std::make_shared<Distributor>();
    std::atomic<std::int64_t> m_missedTicks = 0;

    std::mutex m_mutex;
    std::condition_variable m_requested;
    std::vector<Request> m_requests;

    // The sampling thread's own.
    ChannelSet m_channels{m_distributor};
    std::vector<Headline> m_headlines;
    Selection m_selection;
    Chooser m_chooser;
    std::vector<Tap> m_taps;
    ReadOrder m_order;
    SuspendClock m_timeSuspended;
    Duration m_suspendedSoFar;
    Timestamp m_nextTick;
    bool m_isStopping = false;

    std::unique_ptr<HardwareWatcher> m_watcher;
    std::thread m_thread;
};

} // namespace countertop
