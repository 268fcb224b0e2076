#pragma once

#include "acquisition/core/Batch.h"
#include "acquisition/core/Catalogue.h"
#include "acquisition/core/PowerDivider.h"

#include <deque>
#include <map>
#include <optional>
#include <vector>

namespace countertop {

/// The counters from which the power of one ProcessSet is estimated.
struct ProcessPowerPlan {
    struct Meter {
        CounterIndex power{};
        std::optional<CounterIndex> inner; ///< Power that lies inside it, and is another meter's.
        CounterIndex load{};               ///< In percent of all its workers.
        int workers = 1;
        Selection uses; ///< The set's, in percent of one worker.

        bool operator==(const Meter&) const = default;
    };

    CounterIndex counter{};
    Meter cpus;
    std::optional<Meter> gpus;

    bool operator==(const ProcessPowerPlan&) const = default;
};

/// One for each set among the first machine's counters that are `present`, if that has a meter. Their counters are
/// added to the catalogue.
std::vector<ProcessPowerPlan> planProcessPowers(Catalogue& catalogue, const Selection& present);

/// Makes such a counter's samples as those of its inputs come. Of idle power it knows only what it has seen so far.
class ProcessPower {
public:
    ProcessPower(ProcessPowerPlan plan, const Catalogue& catalogue);

    const ProcessPowerPlan& plan() const { return m_plan; }
    Selection inputs() const;

    /// Of any counter.
    void add(const Record& record);
    /// The next one for which the meters have been heard.
    std::optional<Record> next();

private:
    struct Input {
        Kind kind;
        std::deque<Sample> samples;
    };

    struct Share {
        ProcessPowerPlan::Meter meter;
        PowerDivider divider;
        Timestamp studiedUntil = Timestamp::min();
    };

    Tally tally(CounterIndex input, TimeRange range) const;
    Timestamp heardUntil(const Share& share) const;
    double secondsUsed(const Share& share, TimeRange span) const;
    std::optional<PowerDivider::Stretch> stretchOf(const Share& share, TimeRange span) const;
    void studyWhatIsNew(Share& share) const;
    std::optional<double> wattsIn(TimeRange span);

    ProcessPowerPlan m_plan;
    std::map<CounterIndex, Input> m_inputs;
    std::vector<Share> m_shares;
    std::deque<Record> m_waiting; ///< The set's use of the CPUs.
    Timestamp m_newest = Timestamp::min();
    Timestamp m_doneUntil = Timestamp::min();
};

} // namespace countertop
