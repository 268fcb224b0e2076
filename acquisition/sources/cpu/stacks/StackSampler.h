#pragma once

#include "acquisition/core/Stack.h"
#include "acquisition/sources/cpu/stacks/SampleRings.h"

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace countertop {

class StackUnwinder;

/// Samples the stacks of one target after another. One thread empties the kernel's rings, which hold only some
/// milliseconds, and another unwinds, which may have to read a large file first.
class StackSampler {
public:
    /// Called on one thread at a time. Its lists continue each other, also from target to target.
    using Receiver = std::function<void(StackList)>;

    explicit StackSampler(Receiver receiver);
    StackSampler(const StackSampler&) = delete;
    StackSampler& operator=(const StackSampler&) = delete;
    ~StackSampler();

    /// Stops the target before. Returns why there will be no samples, if so.
    std::optional<Problem> start(StackTarget target);
    /// When it returns, the receiver has got all. Any thread may call it.
    void stop();

private:
    struct Drained {
        std::vector<TaskRecord> records;
        std::size_t stackBytes = 0;
        bool isLast = false;
    };

    void drainRings();
    void queue(std::vector<TaskRecord> records, bool isLast);
    void unwindQueued();

    Receiver m_receiver;
    std::unique_ptr<StackUnwinder> m_unwinder;
    std::atomic<bool> m_isStopping = false;

    std::mutex m_controlMutex; ///< For the next three.
    std::unique_ptr<SampleRings> m_rings;
    std::thread m_draining;
    std::thread m_unwinding;

    std::mutex m_queueMutex; ///< For the rest.
    std::condition_variable m_queued;
    std::deque<Drained> m_queue;
    std::size_t m_queuedBytes = 0;
};

} // namespace countertop
