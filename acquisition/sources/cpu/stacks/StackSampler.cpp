#include "acquisition/sources/cpu/stacks/StackSampler.h"

#include "acquisition/sources/cpu/stacks/StackUnwinder.h"

#include <algorithm>

namespace countertop {

namespace {

constexpr Duration longestUndrained = 100ms;
constexpr Duration stackDeliveryPeriod = 100ms;
/// A record gets its time a moment before it can be read.
constexpr Duration longestRecordDelay = 2ms;
constexpr std::size_t mostQueuedStackBytes = 256 << 20;

} // namespace

StackSampler::StackSampler(Receiver receiver)
    : m_receiver(std::move(receiver))
    , m_unwinder(std::make_unique<StackUnwinder>())
{
}

StackSampler::~StackSampler()
{
    stop();
}

std::optional<Problem> StackSampler::start(StackTarget target)
{
    stop();
    const std::lock_guard lock(m_controlMutex);
    auto rings = std::make_unique<SampleRings>();
    if (std::optional<Problem> problem = rings->open(target))
        return problem;
    m_rings = std::move(rings);
    m_unwinder->names().caveats().add({.lacksKernel = !m_rings->hasKernel()});
    m_isStopping = false;
    m_draining = std::thread([this] { drainRings(); });
    m_unwinding = std::thread([this] { unwindQueued(); });
    return std::nullopt;
}

void StackSampler::stop()
{
    const std::lock_guard lock(m_controlMutex);
    if (!m_rings)
        return;
    m_isStopping = true;
    m_rings->interrupt();
    m_draining.join();
    m_unwinding.join();
    m_rings.reset();
    m_unwinder->forgetProcesses();
}

void StackSampler::drainRings()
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

void StackSampler::queue(std::vector<TaskRecord> records, bool isLast)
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

void StackSampler::unwindQueued()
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
        m_unwinder->add(drained.records);
        if (drained.isLast ||
            (BootClock::now() > delivered + stackDeliveryPeriod && m_unwinder->names().waitingSamples() > 0)) {
            m_receiver(m_unwinder->names().take());
            delivered = BootClock::now();
        }
    }
    m_queuedBytes = 0;
}

} // namespace countertop
