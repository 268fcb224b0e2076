#pragma once

#include "acquisition/core/Platform.h"
#include "acquisition/core/SelectionRule.h"
#include "acquisition/sampling/CatalogueMerger.h"
#include "acquisition/sampling/ChannelSet.h"
#include "acquisition/sampling/HardwareWatcher.h"
#include "acquisition/sampling/QueueSchedule.h"
#include "acquisition/sampling/Schedule.h"

#include <atomic>
#include <functional>
#include <thread>

namespace countertop {

/// The background thread that reads a machine's collectors against absolute deadlines, and puts other machines' samples
/// on the same timeline. Its methods may be called from any thread and, unless they say so, return at once. Each
/// request makes it read right away and count its ticks from there.
class Sampler {
public:
    using SuspendClock = std::function<Duration()>;

    /// Discovers the counters. None is read until some are selected. Hardware without collectors is no machine at all,
    /// for a timeline of remote ones alone.
    explicit Sampler(Hardware hardware, SuspendClock timeSuspended = &BootClock::timeSuspended);
    Sampler(const Sampler&) = delete;
    Sampler& operator=(const Sampler&) = delete;
    /// Reads once more and closes every queue.
    ~Sampler();

    bool hasLocalMachine() const { return m_hasLocalMachine; }
    /// As of the latest discovery. Queues tell of later ones, which only ever add counters.
    std::shared_ptr<const Catalogue> catalogue() const { return m_distributor->catalogue(); }
    /// Discovers again, in the background. It also happens by itself when devices come or go.
    void rescan();

    /// Takes the place of all earlier wishes for ids, on every machine. One whose wishes change discovers again, and
    /// the catalogue then has the counters or their refusals. Returns whether the local one does.
    bool wish(const std::vector<std::string>& patterns);

    /// Puts derived counters into the catalogue, and waits until they are there. Selecting one reads its operands.
    void declare(const std::vector<Counter>& derived);

    /// Counters that are newer than the catalogue that it was `madeFrom`, now or later, are selected too if the `rule`
    /// chooses them.
    void select(Selection selection, const Catalogue& madeFrom = {}, SelectionRule rule = {});
    /// Reads these too, at `slowInterval` unless a tick reads their source anyway. Their samples go to `queue`, and to
    /// the attached ones only if they are selected as well. It takes the place of the call before.
    void selectSlow(Selection counters, std::shared_ptr<SampleQueue> queue);
    /// Held between `shortestInterval` and `longestInterval`.
    void setInterval(Duration interval);
    /// Reads out of turn, and waits until the samples are in the queues or their source has proved slow. Agents have
    /// then carried out all earlier orders.
    void readNow();

    /// From now on the queues get the local machine's processes too. Once, and from the thread that owns the sampler.
    void readProcesses(const ProcessSourceMaker& makeSource, bool isOn = true);
    /// Null without that.
    ProcessMonitor* processMonitor() const { return m_processes.get(); }
    /// So that a slice begins just before a queue that is attached next. It waits for the reading.
    void readProcessesNow();

    /// The queue opens with a read of all counters. It closes with another, at detach() or after `length`.
    void attach(std::shared_ptr<SampleQueue> queue, std::optional<Duration> length = {});
    void detach(std::shared_ptr<SampleQueue> queue);

    /// Goes into every queue that was open at its time.
    void mark(const Marker& marker) const { m_distributor->publishRemote({}, {&marker, 1}, Timestamp::min()); }

    /// Waits until the offer is in the catalogue. From then on the machine gets orders.
    Placement admit(const std::shared_ptr<RemoteMachine>& remote, const Offer& offer);
    void retire(std::shared_ptr<RemoteMachine> remote);
    /// Where a remote machine's samples go.
    Distributor& distributor() const { return *m_distributor; }

    std::int64_t missedTicks() const { return m_missedTicks; }

private:
    using Request = std::function<void()>; ///< Runs on the sampling thread.

    void request(Request request);
    void requestAndWait(const Request& work);
    void adopt(Inventory inventory);
    void announceCatalogue();
    void applySelection();
    void orderRemotes(const std::function<void(RemoteMachine::Orders&)>& change);
    void run();
    std::vector<Request> waitForWork();
    void work(const std::vector<Request>& requests);
    Timestamp readAll(bool isScheduled = false);
    void finishRead(Timestamp now);
    void readSlowIfDue();

    const bool m_hasLocalMachine;
    const std::shared_ptr<EventRequests> m_eventRequests;
    std::shared_ptr<Distributor> m_distributor = std::make_shared<Distributor>();
    std::atomic<std::int64_t> m_missedTicks = 0;
    std::unique_ptr<ProcessMonitor> m_processes;

    std::mutex m_mutex;
    WakeSignal m_requested;
    std::vector<Request> m_requests;

    // The sampling thread's own.
    ChannelSet m_channels{m_distributor};
    CatalogueMerger m_merger;
    RemoteMachines m_remotes;
    QueueSchedule m_queueSchedule{m_distributor, m_remotes, m_hasLocalMachine};
    Selection m_selection;
    Selection m_slowSelection;
    SelectionRule m_rule;
    std::vector<std::string> m_wishes;
    ReadOrder m_order;
    SuspendClock m_timeSuspended;
    Duration m_suspendedSoFar;
    Timestamp m_nextTick;
    Timestamp m_nextSlowTick;
    bool m_isStopping = false;

    std::unique_ptr<HardwareWatcher> m_watcher;
    std::thread m_thread;
};

} // namespace countertop
