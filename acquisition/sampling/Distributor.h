#pragma once

#include "acquisition/sampling/HeadlineCombiner.h"
#include "acquisition/sampling/ProcessPower.h"
#include "acquisition/sampling/SampleQueue.h"

#include <atomic>

namespace countertop {

/// Adds the headlines and the processes' power to what the collectors read, and passes the selected counters to every
/// queue. Thread-safe.
class Distributor {
public:
    /// The headlines' own counters must be in the catalogue, which must extend the one before.
    void setCatalogue(std::shared_ptr<const Catalogue> catalogue, std::span<const Headline> headlines,
                      std::span<const ProcessPowerPlan> processPowers = {});
    std::shared_ptr<const Catalogue> catalogue() const;

    /// What has to be read, as one flag a counter.
    struct Needs {
        std::vector<bool> atAll;
        std::vector<bool> eachTick;
    };
    /// The samples of the `slow` counters go to the slow queue.
    Needs select(const Selection& selection, const Selection& slow = {});
    void setSlowQueue(std::shared_ptr<SampleQueue> queue);

    /// Opens the queue as well.
    void attach(const std::shared_ptr<SampleQueue>& queue, Timestamp begin, Timestamp plannedEnd);
    void detach(const std::shared_ptr<SampleQueue>& queue);

    void publish(std::span<const Record> records, Timestamp readAt);
    void publishRemote(std::span<const Record> records, std::span<const Marker> markers, Timestamp until,
                       std::span<const SampleBlock> blocks = {});
    void publishProcesses(const ProcessSlice& slice);
    void publishSpans(const SpanList& spans);
    bool isCrowded() const;

    void askForRescan() { m_wantsRescan = true; }
    bool takeRescanWish() { return m_wantsRescan.exchange(false); }

private:
    struct Total {
        CounterIndex counter;
        Selection parts;
        HeadlineCombiner combiner;
    };

    std::vector<bool> withInputs(std::vector<bool> counters) const;
    void gather(std::span<const Record> records, std::span<const SampleBlock> blocks = {});
    void take(const Record& record);
    /// Whether a headline or an estimate is made of it, or the slow queue wants it.
    bool isNeededSingly(CounterIndex counter) const;
    void pass(const Record& record);
    void feed(Total& total, const Record& record);

    mutable std::mutex m_mutex;
    std::shared_ptr<const Catalogue> m_catalogue;
    std::vector<Total> m_totals;
    std::vector<ProcessPower> m_processPowers;
    std::vector<bool> m_isSelected;
    std::vector<bool> m_isSlow;
    std::vector<bool> m_isNeeded;
    std::vector<Record> m_outgoing;
    std::vector<Record> m_slowOutgoing;
    std::vector<SampleBlock> m_outgoingBlocks;
    std::vector<Record> m_unpacked;
    std::shared_ptr<SampleQueue> m_slowQueue;
    std::vector<std::shared_ptr<SampleQueue>> m_queues;
    std::atomic<bool> m_wantsRescan = false;
};

} // namespace countertop
