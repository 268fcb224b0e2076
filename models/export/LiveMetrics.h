#pragma once

#include "models/export/MetricPlan.h"
#include "models/session/Session.h"

namespace countertop {

/// What a scrape gets: each counter's total since the start and its latest value. Memory does not grow with time.
class LiveMetrics {
public:
    LiveMetrics(const Catalogue& catalogue, Timestamp start, Duration interval);

    void add(const Batch& batch);

    /// In Prometheus's text format. A counter that has gone quiet is left out: a total that stood still would read as
    /// zero watts. `links` says whether each other machine is connected, by its name.
    std::string text(Timestamp now, const std::map<std::string, bool>& links = {});

private:
    struct State {
        MetricTotals totals;
        Tally latest;
    };

    State& stateOf(CounterIndex counter);
    void updateDerived();
    bool isCurrent(CounterIndex counter, Timestamp now) const;
    std::string ownMetrics(const std::map<std::string, bool>& links) const;

    Session m_recent; ///< The last moments of what derived counters need.
    Duration m_interval;
    Selection m_derived;
    std::map<CounterIndex, State> m_states;
    std::vector<MetricFamily> m_families; ///< Empty when they have to be planned again.
    std::int64_t m_lostSamples = 0;
};

} // namespace countertop
