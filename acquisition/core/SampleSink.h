#pragma once

#include "acquisition/core/RunningTotal.h"
#include "acquisition/core/Sample.h"

#include <span>
#include <utility>
#include <vector>

namespace countertop {

/// One flag for each of a collector's counters, in the order of its discovery.
using Wanted = std::vector<bool>;

inline bool wantsAny(const Wanted& wanted)
{
    return std::ranges::count(wanted, true) > 0;
}

/// In place of the load of a GPU none of whose work this user may see. It is a gap in that counter, but not in
/// `gpu/load`, which is of the GPUs in sight.
inline constexpr double outOfSight = -std::numeric_limits<double>::infinity();

/// Takes a collector's readings and turns them into samples. It remembers each counter's previous reading, so most
/// collectors keep no state. Counters are numbered in the order of the collector's discovery.
class SampleSink {
public:
    struct Entry {
        std::size_t counter = 0;
        Sample sample;
        bool isEstimate = false;
    };

    explicit SampleSink(std::size_t counterCount);

    bool wants(std::size_t counter) const { return m_wanted[counter]; }

    /// A reading of a level. It covers the time since the reading before; no value makes that time a gap.
    void level(std::size_t counter, Timestamp time, std::optional<double> value);

    /// A reading of a running total.
    void total(std::size_t counter, Timestamp time, std::optional<std::uint64_t> reading, const TotalRules& rules = {});

    /// A sample whose interval the collector knows itself. An estimate was counted for a part of it and scaled up.
    void add(std::size_t counter, const Sample& sample, bool isEstimate = false);

    void addOutOfSight(std::size_t counter, TimeRange span);
    /// This read's samples are too short to stand alone, and are joined with those before.
    void joinToPrevious() { m_joinsPrevious = true; }

    /// The interval that this read keeps to; none for a read out of turn, such as a recording's last.
    std::optional<Duration> interval() const { return m_interval; }

    /// The collector has met something that it has no counter for, and a new discovery would.
    void askForRescan() { m_wantsRescan = true; }

    // The rest is for whoever drives the collector.

    /// Counters that are left out forget their previous reading.
    void select(const Wanted& wanted);
    const Wanted& wanted() const { return m_wanted; }

    /// A level read after a longer wait says nothing of that wait, which becomes a gap.
    void setLongestHold(Duration hold) { m_longestHold = hold; }

    std::span<const Entry> entries() const { return m_entries; }
    void setInterval(std::optional<Duration> interval) { m_interval = interval; }
    bool takeRescanWish() { return std::exchange(m_wantsRescan, false); }
    bool joinsPrevious() const { return m_joinsPrevious; }
    void clear()
    {
        m_entries.clear();
        m_joinsPrevious = false;
    }

private:
    struct Memory {
        RunningTotal total;
        std::optional<Timestamp> levelTime;
    };

    Wanted m_wanted;
    std::vector<Memory> m_memory;
    std::vector<Entry> m_entries;
    Duration m_longestHold = Duration::max();
    std::optional<Duration> m_interval;
    bool m_wantsRescan = false;
    bool m_joinsPrevious = false;
};

} // namespace countertop
