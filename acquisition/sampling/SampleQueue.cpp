#include "acquisition/sampling/SampleQueue.h"

#include <utility>

namespace countertop {

SampleQueue::SampleQueue(std::size_t capacity)
    : m_capacity(capacity)
{
    // Only the pages that are written to take up memory.
    m_pending.records.reserve(capacity);
}

void SampleQueue::open(Timestamp firstRead)
{
    const std::lock_guard lock(m_mutex);
    m_pending.watched = {firstRead, firstRead};
    m_isOpen = true;
    m_changed.notify_all();
}

void SampleQueue::push(std::span<const Record> records, Timestamp readAt)
{
    const std::lock_guard lock(m_mutex);
    m_pending.watched.end = std::max(m_pending.watched.end, readAt);
    if (m_pending.records.size() + records.size() > m_capacity)
        m_pending.lostRecords += std::ssize(records);
    else
        m_pending.records.insert(m_pending.records.end(), records.begin(), records.end());
}

void SampleQueue::announce(std::shared_ptr<const Catalogue> catalogue)
{
    const std::lock_guard lock(m_mutex);
    m_pending.catalogue = std::move(catalogue);
}

void SampleQueue::close()
{
    const std::lock_guard lock(m_mutex);
    m_pending.isLast = true;
    m_changed.notify_all();
}

Timestamp SampleQueue::waitUntilOpen()
{
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [this] { return m_isOpen; });
    return m_pending.watched.begin;
}

void SampleQueue::waitUntilClosed(Duration timeout)
{
    std::unique_lock lock(m_mutex);
    m_changed.wait_for(lock, timeout, [this] { return m_pending.isLast; });
}

void SampleQueue::take(Batch& batch)
{
    batch.records.clear();
    batch.records.reserve(m_capacity);

    const std::lock_guard lock(m_mutex);
    batch.records.swap(m_pending.records);
    batch.watched = m_pending.watched;
    batch.lostRecords = std::exchange(m_pending.lostRecords, 0);
    batch.isLast = m_pending.isLast;
    batch.catalogue = std::exchange(m_pending.catalogue, nullptr);
}

} // namespace countertop
