#include "acquisition/sources/cpu/stacks/SampleRings.h"
#include "acquisition/sources/cpu/stacks/StackSampler.h"
#include "acquisition/sources/cpu/stacks/StackUnwinder.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace countertop {

namespace {

constexpr Duration longestUndrained = 100ms;
constexpr Duration stackDeliveryPeriod = 100ms;
/// A record gets its time a moment before it can be read.
constexpr Duration longestRecordDelay = 2ms;
constexpr std::size_t mostQueuedStackBytes = 256 << 20;

} // namespace

/// One empties the kernel's rings, which hold only some milliseconds, and another unwinds, which may have to read a
/// large file first.
class StackSampler::Threads {
public:
    explicit Threads(Receiver receiver)
        : m_receiver(std::move(receiver))
    {
    }

    std::optional<Problem> start(StackTarget target);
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
    StackUnwinder m_unwinder;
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

StackSampler::StackSampler(const Receiver& receiver)
    : m_threads(std::make_unique<Threads>(receiver))
{
}

StackSampler::~StackSampler()
{
    stop();
}

std::optional<Problem> StackSampler::start(StackTarget target)
{
    return m_threads->start(target);
}

void StackSampler::stop()
{
    m_threads->stop();
}

std::optional<Problem> StackSampler::Threads::start(StackTarget target)
{
    stop();
    const std::lock_guard lock(m_controlMutex);
    auto rings = std::make_unique<SampleRings>();
    if (std::optional<Problem> problem = rings->open(target))
        return problem;
    m_rings = std::move(rings);
    m_unwinder.names().caveats().add({.lacksKernel = !m_rings->hasKernel()});
    m_isStopping = false;
    m_draining = std::thread([this] { drainRings(); });
    m_unwinding = std::thread([this] { unwindQueued(); });
    return std::nullopt;
}

void StackSampler::Threads::stop()
{
    const std::lock_guard lock(m_controlMutex);
    if (!m_rings)
        return;
    m_isStopping = true;
    m_rings->interrupt();
    m_draining.join();
    m_unwinding.join();
    m_rings.reset();
    m_unwinder.forgetProcesses();
}

void StackSampler::Threads::drainRings()
{
    std::vector<TaskRecord> records;
    for (bool isLast = false; !isLast;) {
        m_rings->wait(longestUndrained);
        isLast = m_isStopping;
        const Timestamp complete = isLast ? Timestamp::max() : BootClock::now() - longestRecordDelay;
        if (isLast)
            m_rings->finishInto(records);
        else
            m_rings->drainInto(records);
        // A mapping may arrive in another ring than its samples, so the newest wait for the next round.
        std::ranges::stable_sort(records, {}, &TaskRecord::time);
        const auto newest = std::ranges::lower_bound(records, complete, {}, &TaskRecord::time);
        queue({std::move_iterator(records.begin()), std::move_iterator(newest)}, isLast);
        records.erase(records.begin(), newest);
    }
}

void StackSampler::Threads::queue(std::vector<TaskRecord> records, bool isLast)
{
    const std::lock_guard lock(m_queueMutex);
    std::size_t bytes = 0;
    for (TaskRecord& record : records) {
        const auto* const sample = std::get_if<TaskRecord::Sampled>(&record.content);
        if (sample != nullptr && m_queuedBytes + bytes > mostQueuedStackBytes)
            record.content = TaskRecord::Lost{1, record.time, false};
        else if (sample != nullptr)
            bytes += sample->stack.size();
    }
    m_queuedBytes += bytes;
    m_queue.push_back({std::move(records), bytes, isLast});
    m_queued.notify_one();
}

void StackSampler::Threads::unwindQueued()
{
    Timestamp delivered;
    for (Drained drained; !drained.isLast;) {
        {
            std::unique_lock lock(m_queueMutex);
            m_queuedBytes -= drained.stackBytes;
            m_queued.wait(lock, [this] { return !m_queue.empty(); });
            drained = std::move(m_queue.front());
            m_queue.pop_front();
        }
        m_unwinder.add(drained.records);
        if (drained.isLast ||
            (BootClock::now() > delivered + stackDeliveryPeriod && m_unwinder.names().waitingSamples() > 0)) {
            m_receiver(m_unwinder.names().take());
            delivered = BootClock::now();
        }
    }
    m_queuedBytes = 0;
}

} // namespace countertop
