#pragma once

#include "acquisition/core/Time.h"

#include <deque>
#include <span>
#include <vector>

namespace countertop {

/// Shares of time from totals that are booked only when a spell ends, for several units such as CPUs or engines. It
/// holds the latest intervals back, and spreads each booking over those in which it accrued. What belongs to intervals
/// that have been taken goes into the next ones, so the sum is kept and no share is over 1.
class LateShares {
public:
    struct Interval {
        TimeRange span;
        std::vector<double> shares; ///< By unit.
    };

    /// Each unit's increase, as a share of `span`. Units may be added at the end.
    void add(TimeRange span, std::span<const double> booked);
    /// For a read out of turn, which may begin or end a measurement: all so far can be taken as it stands, and no time
    /// from before will spill into what follows.
    void cut() { m_units.assign(m_units.size(), {m_end}); }
    /// The oldest interval, if no booking can reach it any more, or if it ends by the `deadline`.
    std::optional<Interval> take(Timestamp deadline);

private:
    struct Unit {
        Timestamp since; ///< Its next spell began no earlier.
        double carriedSeconds = 0;
        double longestSpell = 0; ///< Of those being carried. Only work that overlapped could leave more.
    };

    std::deque<Interval> m_held;
    std::vector<Unit> m_units;
    Timestamp m_end;
};

} // namespace countertop
