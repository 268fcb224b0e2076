#include "acquisition/sampling/Sampler.h"

#include "acquisition/core/CounterPatterns.h"

#include <future>
#include <utility>

namespace countertop {
namespace {

constexpr Duration shortestSuspend = 10ms;
// A value takes two reads, and somebody is waiting for the first.
constexpr Duration firstSlowInterval = 200ms;

} // namespace

Sampler::Sampler(Hardware hardware, SuspendClock timeSuspended)
    : m_hasLocalMachine(hardware.makeCollectors != nullptr)
    , m_eventRequests(hardware.eventRequests)
    , m_timeSuspended(std::move(timeSuspended))
    , m_suspendedSoFar(m_timeSuspended())
    , m_nextTick(BootClock::now() + defaultInterval)
{
    m_order.interval = defaultInterval;
    m_distributor->setCatalogue(std::make_shared<Catalogue>(), {});
    if (m_hasLocalMachine) {
        const std::string fingerprint = hardware.fingerprint ? hardware.fingerprint() : "";
        adopt(takeInventory(hardware));
        m_watcher = std::make_unique<HardwareWatcher>(
            std::move(hardware), fingerprint, [this] { return m_distributor->takeRescanWish(); },
            [this](Inventory inventory) {
                request(
                    [this, found = std::make_shared<Inventory>(std::move(inventory))] { adopt(std::move(*found)); });
            });
    }
    m_thread = std::thread([this] { run(); });
}

Sampler::~Sampler()
{
    m_watcher.reset();
    request([this] {
        m_isStopping = true;
        m_queueSchedule.endAll();
    });
    m_thread.join();
}

void Sampler::rescan()
{
    if (m_watcher)
        m_watcher->rescan();
    request([this] {
        orderRemotes([](RemoteMachine::Orders& orders) { ++orders.rescans; });
        // Whoever asked is told of an outcome, even with no machine that can look again.
        if (!m_hasLocalMachine)
            announceCatalogue();
    });
}

bool Sampler::wish(const std::vector<std::string>& patterns)
{
    request([this, patterns] {
        m_wishes = patterns;
        applySelection();
    });
    const std::vector<std::string> ids = patternsFor({}, patterns);
    if (!m_eventRequests || m_eventRequests->get().ids == ids)
        return false;
    m_eventRequests->set({ids, m_eventRequests->get().scope});
    m_watcher->rescan();
    return true;
}

void Sampler::declare(const std::vector<Counter>& derived)
{
    requestAndWait([&] {
        for (const Counter& counter : derived)
            m_merger.catalogue().add(counter);
        announceCatalogue();
    });
}

void Sampler::select(Selection selection, const Catalogue& madeFrom, SelectionRule rule)
{
    request([this, known = madeFrom.size(), selected = std::move(selection), later = std::move(rule)] {
        m_selection = selected;
        m_rule = later;
        m_rule.extend(m_selection, m_merger.catalogue(), known);
        applySelection();
    });
}

void Sampler::selectSlow(Selection counters, std::shared_ptr<SampleQueue> queue)
{
    request([this, selected = std::move(counters), target = std::move(queue)] {
        m_slowSelection = selected;
        m_distributor->setSlowQueue(target);
        applySelection();
        m_nextSlowTick = BootClock::now() + firstSlowInterval;
    });
}

void Sampler::setInterval(Duration interval)
{
    request([this, interval] {
        m_order.interval = std::clamp(interval, shortestInterval, longestInterval);
        orderRemotes([this](RemoteMachine::Orders& orders) { orders.interval = m_order.interval; });
    });
}

void Sampler::readNow()
{
    RemoteMachines remotes;
    Timestamp asked;
    requestAndWait([&] {
        asked = BootClock::now();
        finishRead(asked);
        remotes = m_remotes;
    });
    const auto isAwaited = [&](const auto& one) { return one->owes(asked) && one->heldSince() == Timestamp::max(); };
    while (std::ranges::any_of(remotes, isAwaited) && BootClock::now() - asked < QueueSchedule::timeout)
        std::this_thread::sleep_for(1ms);
}

void Sampler::readProcesses(const ProcessSourceMaker& makeSource, bool isOn)
{
    m_processes = std::make_unique<ProcessMonitor>(
        makeSource, std::bind_front(&Distributor::publishProcesses, m_distributor), isOn);
    request([this, monitor = m_processes.get()] { m_queueSchedule.setProcessMonitor(*monitor); });
}

void Sampler::readProcessesNow()
{
    if (m_processes)
        m_processes->readNow();
}

void Sampler::attach(std::shared_ptr<SampleQueue> queue, std::optional<Duration> length)
{
    request([this, attached = std::move(queue), length] {
        const Timestamp now = readAll();
        m_queueSchedule.open(attached, now, length);
        orderRemotes([&](RemoteMachine::Orders& orders) { orders.readAfter = now; });
    });
}

void Sampler::detach(std::shared_ptr<SampleQueue> queue)
{
    request([this, detached = std::move(queue)] { m_queueSchedule.endNow(detached); });
}

Placement Sampler::admit(const std::shared_ptr<RemoteMachine>& remote, const Offer& offer)
{
    Placement placement;
    requestAndWait([&] {
        if (std::ranges::count(m_remotes, remote) == 0)
            m_remotes.push_back(remote);
        placement = m_merger.admit(*remote, offer);
        announceCatalogue();
    });
    return placement;
}

void Sampler::retire(std::shared_ptr<RemoteMachine> remote)
{
    request([this, gone = std::move(remote)] {
        if (std::erase(m_remotes, gone) == 0)
            return;
        m_merger.retire(*gone);
        announceCatalogue();
    });
}

void Sampler::request(Request request)
{
    const std::lock_guard lock(m_mutex);
    m_requests.push_back(std::move(request));
    m_requested.send();
}

void Sampler::requestAndWait(const Request& work)
{
    const auto done = std::make_shared<std::promise<void>>();
    request([&work, done] {
        work();
        done->set_value();
    });
    done->get_future().wait();
}

void Sampler::adopt(Inventory inventory)
{
    Selection present = m_channels.replaceWith(std::exchange(inventory.collectors, {}), m_merger.catalogue());
    m_merger.setLocal(std::move(inventory), std::move(present));
    announceCatalogue();
}

void Sampler::announceCatalogue()
{
    const std::size_t knownBefore = m_distributor->catalogue()->size();
    m_distributor->setCatalogue(std::make_shared<const Catalogue>(m_merger.catalogue()), m_merger.headlines(),
                                m_merger.processPowers());
    m_rule.extend(m_selection, m_merger.catalogue(), knownBefore);
    applySelection();
}

void Sampler::applySelection()
{
    auto [needed, neededEachTick] =
        m_distributor->select(m_merger.catalogue().withOperands(m_selection), m_slowSelection);
    m_order.needed = std::make_shared<std::vector<bool>>(std::move(needed));
    m_order.neededEachTick = std::make_shared<std::vector<bool>>(std::move(neededEachTick));
    for (const auto& remote : m_remotes) {
        remote->order([&](RemoteMachine::Orders& orders) {
            orders.needed = std::make_shared<std::vector<bool>>(m_merger.neededFrom(*remote, *m_order.needed));
            orders.neededEachTick = m_order.neededEachTick;
            orders.interval = m_order.interval;
            orders.wishes = patternsFor(m_merger.hostOf(*remote), m_wishes);
        });
    }
    readAll();
}

void Sampler::orderRemotes(const std::function<void(RemoteMachine::Orders&)>& change)
{
    for (const auto& remote : m_remotes)
        remote->order(change);
}

void Sampler::run()
{
    prepareSamplingThread();
    while (!m_isStopping) {
        const std::vector<Request> requests = waitForWork();
        if (const Timestamp now = BootClock::now();
            !requests.empty() || now >= m_nextTick || m_queueSchedule.isAnyDue(now))
            work(requests);
        readSlowIfDue();
        m_queueSchedule.closeEnded(BootClock::now() + (m_isStopping ? QueueSchedule::timeout : 0s));
    }
}

std::vector<Sampler::Request> Sampler::waitForWork()
{
    const Timestamp now = BootClock::now();
    const Timestamp nextSlowTick = m_channels.hasSlow() ? m_nextSlowTick : Timestamp::max();
    if (!m_requested.waitFor(std::min({m_nextTick, nextSlowTick, m_queueSchedule.deadline(now)}) - now))
        return {};
    const std::lock_guard lock(m_mutex);
    return std::exchange(m_requests, {});
}

void Sampler::work(const std::vector<Request>& requests)
{
    const int suspendsBefore = m_order.suspends;
    const bool isTick = requests.empty() && BootClock::now() >= m_nextTick;
    const Timestamp now = readAll(isTick);
    if (isTick && m_order.suspends == suspendsBefore) {
        const std::int64_t intervals = intervalsToNextTick(m_nextTick, now, m_order.interval);
        m_missedTicks += intervals - 1;
        m_nextTick += intervals * m_order.interval;
    } else {
        for (const Request& handle : requests)
            handle();
        m_nextTick = BootClock::now() + m_order.interval;
    }
    if (m_queueSchedule.isAnyDue(now)) {
        finishRead(now);
        m_queueSchedule.endDue(now);
    }
}

Timestamp Sampler::readAll(bool isScheduled)
{
    if (const Duration suspended = m_timeSuspended(); suspended > m_suspendedSoFar + shortestSuspend) {
        m_suspendedSoFar = suspended;
        ++m_order.suspends;
    }
    m_order.tick = BootClock::now();
    m_order.isScheduled = isScheduled && !m_queueSchedule.isAnyDue(m_order.tick);
    m_channels.read(m_order);
    // Time moves on for the queues even if nothing is selected.
    m_distributor->publish({}, m_order.tick);
    return m_order.tick;
}

void Sampler::readSlowIfDue()
{
    if (!m_channels.hasSlow() || BootClock::now() < m_nextSlowTick)
        return;
    m_nextSlowTick = BootClock::now() + slowInterval;
    ReadOrder order = m_order;
    order.isScheduled = true;
    m_channels.readSlow(order);
}

void Sampler::finishRead(Timestamp now)
{
    orderRemotes([&](RemoteMachine::Orders& orders) { orders.readAfter = now; });
    m_channels.settle();
}

} // namespace countertop
