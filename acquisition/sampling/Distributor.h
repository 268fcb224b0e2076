#pragma once

#include "acquisition/sampling/HeadlineCombiner.h"
#include "acquisition/sampling/SampleQueue.h"

#include <atomic>

namespace countertop {

/// Adds the headlines to what the collectors read, and passes the selected counters to every queue. Thread-safe.
class Distributor {
public:
    /// The headlines' own counters must be in the catalogue, which must extend the one before.
    void setCatalogue(std::shared_ptr<const Catalogue> catalogue, std::span<const Headline> headlines);
    std::shared_ptr<const Catalogue> catalogue() const;

    /// Returns one flag a counter: those that have to be read for `selection`.
    std::vector<bool> select(const Selection& selection);

    /// Opens the queue as well.
    void attach(const std::shared_ptr<SampleQueue>& queue, Timestamp begin, Timestamp plannedEnd);
    void detach(const std::shared_ptr<SampleQueue>& queue);

    void publish(std::span<const Record> records, Timestamp readAt);
    void publishRemote(std::span<const Record> records, std::span<const Marker> markers, Timestamp until);
    void publishProcesses(const ProcessSlice& slice);
    bool isCrowded() const;

    void askForRescan() { m_wantsRescan = true; }
    bool takeRescanWish() { return m_wantsRescan.exchange(false); }

private:
    struct Total {
        CounterIndex counter;
        Selection parts;
        HeadlineCombiner combiner;
    };

    void gather(std::span<const Record> records);
    void feed(Total& total, const Record& record);

    mutable std::mutex m_mutex;
    std::shared_ptr<const Catalogue> m_catalogue;
    std::vector<Total> m_totals;
    std::vector<bool> m_isSelected;
    std::vector<Record> m_outgoing;
    std::vector<std::shared_ptr<SampleQueue>> m_queues;
    std::atomic<bool> m_wantsRescan = false;
};

} // namespace countertop
