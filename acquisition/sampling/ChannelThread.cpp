#include "acquisition/sampling/ChannelThread.h"

#include "acquisition/sampling/Schedule.h"

#include <utility>

namespace countertop {
namespace {

constexpr Duration stuckAfter = 100ms;

} // namespace

struct ChannelThread::State {
    explicit State(Channel driven)
        : channel(std::move(driven))
    {
    }

    Channel channel;
    std::mutex mutex;
    std::condition_variable changed;
    std::optional<ReadOrder> order;
    std::optional<Timestamp> readingSince;
    bool isStopping = false;
};

ChannelThread::ChannelThread(Channel channel)
    : m_state(std::make_shared<State>(std::move(channel)))
{
}

ChannelThread::~ChannelThread()
{
    if (!m_thread.joinable())
        return;
    const bool hasSettled = settle();
    {
        const std::lock_guard lock(m_state->mutex);
        m_state->isStopping = true;
    }
    m_state->changed.notify_all();
    if (hasSettled)
        m_thread.join();
    else
        m_thread.detach();
}

void ChannelThread::post(const ReadOrder& order)
{
    // The first order that no longer needs it still goes out, to give the hardware back.
    const bool isNeeded = m_state->channel.isNeededBy(order);
    if (!std::exchange(m_wasNeeded, isNeeded) && !isNeeded)
        return;
    if (order.isScheduled && order.tick - m_lastOrdered + order.interval / 2 < m_state->channel.shortestPeriod())
        return;
    m_lastOrdered = order.tick;
    if (!m_thread.joinable())
        m_thread = std::thread([state = m_state] { run(*state); });
    {
        const std::lock_guard lock(m_state->mutex);
        m_state->order = order;
    }
    m_state->changed.notify_all();
}

bool ChannelThread::settle()
{
    State& state = *m_state;
    std::unique_lock lock(state.mutex);
    const Timestamp now = BootClock::now();
    const Duration timeout = state.readingSince.value_or(now) + stuckAfter - now;
    return state.changed.wait_for(lock, timeout, [&] { return !state.order && !state.readingSince; });
}

void ChannelThread::run(State& state)
{
    std::unique_lock lock(state.mutex);
    while (!state.isStopping) {
        const std::optional<ReadOrder> order = std::exchange(state.order, std::nullopt);
        if (!order) {
            state.changed.wait(lock);
            continue;
        }
        const Timestamp now = BootClock::now();
        state.readingSince = now;
        lock.unlock();
        state.channel.read(*order, stampFor(now, order->tick, order->interval));
        lock.lock();
        state.readingSince.reset();
        state.changed.notify_all();
    }
}

} // namespace countertop
