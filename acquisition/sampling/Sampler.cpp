#include "acquisition/sampling/Sampler.h"

#include "acquisition/core/Platform.h"

#include <utility>

namespace countertop {
namespace {

constexpr Duration shortestSuspend = 10ms;

} // namespace

Sampler::Sampler(Hardware hardware, SuspendClock timeSuspended)
    : m_timeSuspended(std::move(timeSuspended))
    , m_suspendedSoFar(m_timeSuspended())
    , m_nextTick(BootClock::now() + defaultInterval)
{
    m_order.interval = defaultInterval;
    m_distributor->setCatalogue(std::make_shared<Catalogue>(), {});
    const std::string fingerprint = hardware.fingerprint ? hardware.fingerprint() : "";
    adopt(takeInventory(hardware));

    m_watcher = std::make_unique<HardwareWatcher>(
        std::move(hardware), fingerprint, [this] { return m_distributor->takeRescanWish(); },
        [this](Inventory inventory) {
            request([this, found = std::make_shared<Inventory>(std::move(inventory))] { adopt(std::move(*found)); });
        });
    m_thread = std::thread([this] { run(); });
}

Sampler::~Sampler()
{
    m_watcher.reset();
    request([this] { m_isStopping = true; });
    m_thread.join();
}

void Sampler::select(Selection selection, Chooser chooser)
{
    request([this, selected = std::move(selection), choose = std::move(chooser)] {
        m_selection = selected;
        m_chooser = choose;
        applySelection();
    });
}

void Sampler::setInterval(Duration interval)
{
    request([this, interval] { m_order.interval = std::clamp(interval, shortestInterval, longestInterval); });
}

void Sampler::attach(std::shared_ptr<SampleQueue> queue, std::optional<Duration> length)
{
    request([this, attached = std::move(queue), length] {
        const Timestamp now = readAll();
        attached->open(now);
        m_distributor->attach(attached);
        m_taps.push_back({attached, length ? now + *length : Timestamp::max()});
    });
}

void Sampler::detach(std::shared_ptr<SampleQueue> queue)
{
    request([this, detached = std::move(queue)] {
        for (Tap& tap : m_taps) {
            if (tap.queue == detached)
                tap.closesAt = Timestamp::min();
        }
    });
}

void Sampler::request(Request request)
{
    const std::lock_guard lock(m_mutex);
    m_requests.push_back(std::move(request));
    m_requested.notify_one();
}

void Sampler::adopt(Inventory inventory)
{
    const auto catalogue = std::make_shared<Catalogue>(*m_distributor->catalogue());
    const std::size_t knownBefore = catalogue->size();
    catalogue->machine = std::move(inventory.machine);
    catalogue->sources = std::move(inventory.sources);

    const Selection present = m_channels.replaceWith(std::move(inventory.collectors), *catalogue);
    m_headlines = planHeadlines(*catalogue, present, m_headlines);
    for (const Headline& headline : m_headlines)
        catalogue->add(headline.counter);
    m_distributor->setCatalogue(catalogue, m_headlines);

    for (const CounterIndex counter : m_chooser ? m_chooser(*catalogue) : Selection()) {
        if (position(counter) >= knownBefore)
            m_selection.push_back(counter);
    }
    applySelection();
}

void Sampler::applySelection()
{
    m_order.needed = std::make_shared<std::vector<bool>>(m_distributor->select(m_selection));
    readAll();
}

void Sampler::run()
{
    prepareSamplingThread();
    while (!m_isStopping) {
        const std::vector<Request> requests = waitForWork();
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
        closeTapsDue(m_isStopping ? Timestamp::max() : now);
    }
}

std::vector<Sampler::Request> Sampler::waitForWork()
{
    Timestamp deadline = m_nextTick;
    for (const Tap& tap : m_taps)
        deadline = std::min(deadline, tap.closesAt);

    std::unique_lock lock(m_mutex);
    m_requested.wait_for(lock, deadline - BootClock::now(), [this] { return !m_requests.empty(); });
    return std::exchange(m_requests, {});
}

Timestamp Sampler::readAll(bool isScheduled)
{
    if (const Duration suspended = m_timeSuspended(); suspended > m_suspendedSoFar + shortestSuspend) {
        m_suspendedSoFar = suspended;
        ++m_order.suspends;
    }
    m_order.tick = BootClock::now();
    m_order.isScheduled =
        isScheduled && std::ranges::none_of(m_taps, [this](const Tap& tap) { return tap.closesAt <= m_order.tick; });
    m_channels.read(m_order);
    // Time moves on for the queues even if nothing is selected.
    m_distributor->publish({}, m_order.tick);
    return m_order.tick;
}

void Sampler::closeTapsDue(Timestamp now)
{
    std::erase_if(m_taps, [&](const Tap& tap) {
        if (tap.closesAt > now)
            return false;
        m_channels.settle();
        m_distributor->detach(tap.queue);
        tap.queue->close();
        return true;
    });
}

} // namespace countertop
