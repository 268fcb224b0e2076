#pragma once

#include "acquisition/core/MarkingCollector.h"
#include "acquisition/sampling/Distributor.h"

#include <array>

namespace countertop {

/// The sampler's settings at one tick.
struct ReadOrder {
    std::shared_ptr<const std::vector<bool>> needed;         ///< One flag for each counter of the catalogue.
    std::shared_ptr<const std::vector<bool>> neededEachTick; ///< A channel with none of these is read slowly.
    Duration interval{};
    Timestamp tick;
    bool isScheduled = false; ///< Any other read is one that even slow sources must make, such as a recording's last.
    int suspends = 0;         ///< How often the machine has been suspended. No sample spans a change.
};

/// Drives one collector, from one thread at a time.
class Channel {
public:
    /// `counters` holds the catalogue's index for each counter that the collector discovered.
    Channel(std::unique_ptr<Collector> collector, Selection counters, std::shared_ptr<Distributor> distributor);

    Duration shortestPeriod() const { return m_shortestPeriod; }
    bool isNeededBy(const ReadOrder& order) const;
    void read(const ReadOrder& order, Timestamp now);

    /// Whether it has followed this order, and found nothing to read.
    bool isIdleUnder(const ReadOrder& order) const { return !m_isActive && m_order.needed == order.needed; }

private:
    void follow(const ReadOrder& order, Timestamp now);
    void select(const Wanted& wanted);
    void sample(Timestamp now, Duration interval);
    void collectRecords(bool areTooShort);
    void joinToHeldRecords(bool areTooShort);
    bool hasAnyAmount() const;

    std::unique_ptr<Collector> m_collector;
    MarkingCollector* m_marking; ///< The same, if it is one.
    const Selection m_counters;
    std::shared_ptr<Distributor> m_distributor;
    const Duration m_shortestPeriod;
    SampleSink m_sink;
    ReadOrder m_order;
    std::vector<Record> m_records; ///< Those of a read that was held up wait here, to be joined with the next.
    std::array<Duration, 2> m_recentReads{Duration::max(), Duration::max()}; ///< How long they took.
    Timestamp m_lastRead;
    bool m_isActive = false;
    bool m_hasFailed = false;
};

} // namespace countertop
