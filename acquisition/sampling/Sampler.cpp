#include "acquisition/sampling/Sampler.h"

#include <spdlog/spdlog.h>
#include <sys/prctl.h>

#include <utility>

namespace countertop {
namespace {

constexpr Duration shortestSuspend = 10ms;

void prepareSamplingThread()
{
    prctl(PR_SET_NAME, "sampler");
    prctl(PR_SET_TIMERSLACK, 1);
}

Selection addToCatalogue(Catalogue& catalogue, Discovery discovery)
{
    if (const auto& problem = discovery.source.problem)
        spdlog::info("Source {} is unavailable: {}", discovery.source.id, problem->reason.english());
    Selection indices;
    for (Counter& counter : discovery.counters) {
        counter.source = discovery.source.id;
        indices.push_back(catalogue.add(std::move(counter)));
    }
    catalogue.sources.push_back(std::move(discovery.source));
    return indices;
}

} // namespace

Sampler::Sampler(Hardware hardware, SuspendClock timeSuspended)
    : m_timeSuspended(std::move(timeSuspended))
    , m_suspendedSoFar(m_timeSuspended())
    , m_nextTick(BootClock::now() + defaultInterval)
{
    m_catalogue.machine = std::move(hardware.machine);
    std::vector<Selection> countersOf;
    countersOf.reserve(hardware.collectors.size());
    for (const auto& collector : hardware.collectors)
        countersOf.push_back(addToCatalogue(m_catalogue, collector->discover()));

    const std::vector<Headline> headlines = planHeadlines(m_catalogue);
    for (const Headline& headline : headlines)
        m_catalogue.add(headline.counter);
    m_distributor = std::make_shared<Distributor>(m_catalogue, headlines);

    for (std::size_t i = 0; i < countersOf.size(); ++i) {
        if (countersOf[i].empty())
            continue;
        const bool canBlock = hardware.collectors[i]->canBlock();
        Channel channel(std::move(hardware.collectors[i]), countersOf[i], m_distributor);
        if (canBlock)
            m_blockingChannels.emplace_back(std::move(channel));
        else
            m_channels.push_back(std::move(channel));
    }

    m_order = {std::make_shared<std::vector<bool>>(m_catalogue.size()), defaultInterval};
    m_thread = std::thread([this] { run(); });
}

Sampler::~Sampler()
{
    request([this] { m_isStopping = true; });
    m_thread.join();
}

void Sampler::select(Selection selection)
{
    request([this, selected = std::move(selection)] {
        m_order.needed = std::make_shared<std::vector<bool>>(m_distributor->select(selected));
        readAll();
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

void Sampler::run()
{
    prepareSamplingThread();
    while (!m_isStopping) {
        const std::vector<Request> requests = waitForWork();
        const int suspendsBefore = m_order.suspends;
        const Timestamp now = readAll();

        if (requests.empty() && now >= m_nextTick && m_order.suspends == suspendsBefore) {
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

Timestamp Sampler::readAll()
{
    if (const Duration suspended = m_timeSuspended(); suspended > m_suspendedSoFar + shortestSuspend) {
        m_suspendedSoFar = suspended;
        ++m_order.suspends;
    }
    m_order.tick = BootClock::now();
    for (ChannelThread& channel : m_blockingChannels)
        channel.post(m_order);

    Timestamp shared = m_order.tick;
    for (Channel& channel : m_channels) {
        shared = stampFor(BootClock::now(), shared, m_order.interval);
        channel.read(m_order, shared);
    }
    // Time moves on for the queues even if nothing is selected.
    m_distributor->publish({}, m_order.tick);
    return m_order.tick;
}

void Sampler::closeTapsDue(Timestamp now)
{
    std::erase_if(m_taps, [&](const Tap& tap) {
        if (tap.closesAt > now)
            return false;
        for (ChannelThread& channel : m_blockingChannels)
            channel.settle();
        m_distributor->detach(tap.queue);
        tap.queue->close();
        return true;
    });
}

} // namespace countertop
