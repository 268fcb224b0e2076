#pragma once

#include "acquisition/core/Batch.h"
#include "acquisition/core/SampleBlock.h"

#include <condition_variable>
#include <memory>
#include <mutex>

namespace countertop {

/// Carries all that is read from the sampler to one consumer. The consumer comes at its own pace: a tick wakes no
/// thread.
class SampleQueue {
public:
    static constexpr std::size_t defaultCapacity = 1U << 20U;

    explicit SampleQueue(std::size_t capacity = defaultCapacity);

    // For the sampler.
    /// Other machines add nothing that lies after `plannedEnd`.
    void open(Timestamp firstRead, Timestamp plannedEnd = Timestamp::max());
    void push(std::span<const Record> records, Timestamp readAt);
    void pushRemote(std::span<const Record> records, std::span<const Marker> markers, Timestamp until,
                    std::span<const SampleBlock> blocks = {});
    void pushProcesses(const ProcessSlice& slice);
    void pushSpans(const SpanList& spans);
    /// Whether a sender that can wait should.
    bool isCrowded();
    /// The watched time grows no further, but samples that begin within it are still taken.
    void endHere();
    void announce(std::shared_ptr<const Catalogue> catalogue);
    void close();

    // For the consumer.
    Timestamp waitUntilOpen();
    /// Or until it is filling up.
    void waitUntilClosed(Duration timeout);

    /// It unpacks the blocks, and swaps buffers with `batch`; pass the same one each time, and the sampler never
    /// allocates.
    void take(Batch& batch);

private:
    void append(std::span<const Record> records, Timestamp until, Timestamp end, bool hasRoom);

    /// A sample in a block takes under a quarter of a record's room.
    std::size_t filled() const { return m_pending.records.size() + m_blocks.samples() / 4; }

    const std::size_t m_capacity;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    Batch m_pending;
    std::size_t m_pendingSpans = 0;
    WaitingBlocks m_blocks;
    Timestamp m_end = Timestamp::max();
    Timestamp m_remoteEnd = Timestamp::max();
    bool m_isOpen = false;
};

} // namespace countertop
