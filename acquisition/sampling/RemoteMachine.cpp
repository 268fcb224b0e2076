#include "acquisition/sampling/RemoteMachine.h"

namespace countertop {

void RemoteMachine::order(const std::function<void(Orders&)>& change)
{
    const std::lock_guard lock(m_mutex);
    change(m_orders);
    if (m_wake)
        m_wake();
}

Timestamp RemoteMachine::heldSince() const
{
    const std::lock_guard lock(m_mutex);
    return m_isHeld ? m_firstSample : Timestamp::max();
}

RemoteMachine::Orders RemoteMachine::orders() const
{
    const std::lock_guard lock(m_mutex);
    return m_orders;
}

void RemoteMachine::setWake(std::function<void()> wake)
{
    const std::lock_guard lock(m_mutex);
    m_wake = std::move(wake);
}

void RemoteMachine::noteFirstSample(Timestamp time)
{
    const std::lock_guard lock(m_mutex);
    m_firstSample = time;
}

bool RemoteMachine::waitWhileHeld()
{
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [this] { return !m_isHeld || m_isDismissed; });
    return !m_isDismissed;
}

bool RemoteMachine::pause(Duration length)
{
    std::unique_lock lock(m_mutex);
    return !m_changed.wait_for(lock, length, [this] { return m_isDismissed; });
}

void RemoteMachine::setHeld(bool isHeld)
{
    const std::lock_guard lock(m_mutex);
    m_isHeld = isHeld;
    m_changed.notify_all();
}

void RemoteMachine::dismiss()
{
    const std::lock_guard lock(m_mutex);
    m_isDismissed = true;
    m_changed.notify_all();
    if (m_wake)
        m_wake();
}

bool RemoteMachine::isDismissed() const
{
    const std::lock_guard lock(m_mutex);
    return m_isDismissed;
}

} // namespace countertop
