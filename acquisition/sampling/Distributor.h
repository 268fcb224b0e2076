#pragma once

#include "acquisition/sampling/HeadlineCombiner.h"
#include "acquisition/sampling/SampleQueue.h"

#include <memory>

namespace countertop {

/// Adds the headlines to what the collectors read, and passes the selected counters to every queue. Thread-safe.
class Distributor {
public:
    /// The headlines' own counters must be in the catalogue.
    Distributor(const Catalogue& catalogue, std::span<const Headline> headlines);

    /// Returns one flag a counter: those that have to be read for `selection`.
    std::vector<bool> select(const Selection& selection);

    void attach(std::shared_ptr<SampleQueue> queue);
    void detach(const std::shared_ptr<SampleQueue>& queue);

    void publish(std::span<const Record> records, Timestamp readAt);

private:
    struct Total {
        CounterIndex counter;
        Selection parts;
        HeadlineCombiner combiner;
    };

    void feed(Total& total, const Record& record);

    std::mutex m_mutex;
    std::vector<Total> m_totals;
    std::vector<bool> m_isSelected;
    std::vector<Record> m_outgoing;
    std::vector<std::shared_ptr<SampleQueue>> m_queues;
};

} // namespace countertop
