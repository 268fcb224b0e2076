#include "acquisition/sampling/SampleQueue.h"

#include "acquisition/core/ClippedMarkers.h"

#include <algorithm>
#include <utility>

namespace countertop {
namespace {

constexpr std::size_t mostRecordsToReuse = 1U << 17U;
constexpr std::size_t mostUntakenSlices = 1024;

} // namespace

SampleQueue::SampleQueue(std::size_t capacity)
    : m_capacity(capacity)
{
    // Only the pages that are written to take up memory.
    m_pending.records.reserve(capacity);
}

void SampleQueue::open(Timestamp firstRead, Timestamp plannedEnd)
{
    const std::lock_guard lock(m_mutex);
    m_pending.watched = {firstRead, firstRead};
    m_remoteEnd = plannedEnd;
    m_isOpen = true;
    m_changed.notify_all();
}

void SampleQueue::push(std::span<const Record> records, Timestamp readAt)
{
    const std::lock_guard lock(m_mutex);
    append(records, readAt, m_end, m_pending.records.size() + records.size() <= m_capacity);
}

void SampleQueue::pushRemote(std::span<const Record> records, std::span<const Marker> markers, Timestamp until,
                             std::span<const SampleBlock> blocks)
{
    const std::lock_guard lock(m_mutex);
    // One line of blocks can hold more than the whole queue, and its sender has waited for room.
    const bool hasRoom = filled() < m_capacity;
    if (m_blocks.haveCounterOfAny(records))
        std::exchange(m_blocks, {}).unpackInto(m_pending.records, m_remoteEnd);
    append(records, until, m_remoteEnd, hasRoom);
    for (const SampleBlock& block : blocks) {
        if (!hasRoom)
            m_pending.lostRecords += std::ssize(*block.values);
        else if (block.begin < m_remoteEnd)
            m_blocks.add(block);
    }
    if (filled() > m_capacity / 4)
        m_changed.notify_all();
    std::ranges::move(clippedTo(markers, {m_pending.watched.begin, m_remoteEnd}),
                      std::back_inserter(m_pending.markers));
}

void SampleQueue::pushProcesses(const ProcessSlice& slice)
{
    const std::lock_guard lock(m_mutex);
    if (m_pending.processes.size() < mostUntakenSlices && slice.span.end > m_pending.watched.begin)
        m_pending.processes.push_back(slice);
}

void SampleQueue::pushSpans(const SpanList& spans)
{
    const std::lock_guard lock(m_mutex);
    if (m_pendingSpans + spans.spans.size() <= m_capacity) {
        m_pendingSpans += m_pending.spans.emplace_back(spans).spans.size();
        return;
    }
    if (m_pending.spans.empty())
        m_pending.spans.emplace_back();
    m_pending.spans.back().faults.counts[SpanFaults::Lost] += std::ssize(spans.spans);
}

bool SampleQueue::isCrowded()
{
    const std::lock_guard lock(m_mutex);
    return std::max(filled(), m_pendingSpans) > m_capacity / 2;
}

void SampleQueue::endHere()
{
    const std::lock_guard lock(m_mutex);
    m_end = m_remoteEnd = m_pending.watched.end;
}

void SampleQueue::append(std::span<const Record> records, Timestamp until, Timestamp end, bool hasRoom)
{
    m_pending.watched.end = std::max(m_pending.watched.end, std::min(until, end));
    if (!hasRoom) {
        m_pending.lostRecords += std::ssize(records);
        return;
    }
    std::ranges::copy_if(records, std::back_inserter(m_pending.records),
                         [end](const Record& record) { return record.sample.span.begin < end; });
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
    m_changed.wait_for(lock, timeout, [this] { return m_pending.isLast || filled() > m_capacity / 4; });
}

void SampleQueue::take(Batch& batch)
{
    // The pages that a burst has touched would stay resident for good.
    if (batch.records.size() > mostRecordsToReuse)
        batch.records = std::vector<Record>();
    batch.records.clear();
    batch.records.reserve(m_capacity);

    std::unique_lock lock(m_mutex);
    batch.records.swap(m_pending.records);
    batch.markers = std::exchange(m_pending.markers, {});
    batch.processes = std::exchange(m_pending.processes, {});
    batch.spans = std::exchange(m_pending.spans, {});
    m_pendingSpans = 0;
    batch.watched = m_pending.watched;
    batch.lostRecords = std::exchange(m_pending.lostRecords, 0);
    batch.isLast = m_pending.isLast;
    batch.catalogue = std::exchange(m_pending.catalogue, nullptr);
    const WaitingBlocks blocks = std::exchange(m_blocks, {});
    const Timestamp end = m_remoteEnd;
    lock.unlock();
    blocks.unpackInto(batch.records, end);
}

} // namespace countertop
