#pragma once

#include "acquisition/core/Catalogue.h"
#include "acquisition/core/Sample.h"

#include <condition_variable>
#include <memory>
#include <mutex>

namespace countertop {

struct Record {
    CounterIndex counter{};
    /// The read came too soon after the one before to give a trustworthy rate, as the last read of a recording can.
    /// The sample is to be joined with the counter's previous one.
    bool extendsPrevious = false;
    Sample sample;
};

struct Batch {
    std::vector<Record> records;
    TimeRange watched;            ///< From the queue's first read to the latest.
    std::int64_t lostRecords = 0; ///< Since the previous batch, because the queue was full.
    bool isLast = false;

    /// Set if there has been a rescan since the previous batch. Counters keep their indices.
    std::shared_ptr<const Catalogue> catalogue;
};

/// Carries samples from the sampler to one consumer. The consumer comes at its own pace: a tick wakes no thread.
class SampleQueue {
public:
    static constexpr std::size_t defaultCapacity = 1U << 20U;

    explicit SampleQueue(std::size_t capacity = defaultCapacity);

    // For the sampler.
    void open(Timestamp firstRead);
    void push(std::span<const Record> records, Timestamp readAt);
    void announce(std::shared_ptr<const Catalogue> catalogue);
    void close();

    // For the consumer.
    Timestamp waitUntilOpen();
    void waitUntilClosed(Duration timeout);

    /// Swaps buffers with `batch`; pass the same one each time, and neither side allocates.
    void take(Batch& batch);

private:
    const std::size_t m_capacity;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    Batch m_pending;
    bool m_isOpen = false;
};

} // namespace countertop
