#pragma once

#include "acquisition/core/PowerDivider.h"
#include "models/session/ProcessHistory.h"
#include "models/session/Session.h"

namespace countertop {

/// Divides what one power headline has measured into idle energy and a price for each second of work.
class SharedMeter {
public:
    /// That of the CPUs, if `range` has any power that includes theirs.
    static std::optional<SharedMeter> forCpus(const Session& session, TimeRange range);
    static std::optional<SharedMeter> forGpus(const Session& session, TimeRange range);

    /// Shows it a slice near the range, in search of idle power.
    void study(const ProcessSlice& slice);
    /// The same for all of them within an hour of `range`.
    void studyAround(const ProcessHistory& history, TimeRange range);

    using Division = PowerDivider::Division;
    /// Of `part` of a slice, after all study; nothing if that has no sample.
    std::optional<Division> divide(const ProcessSlice& slice, TimeRange part) const;

    /// Of what its counter has measured in one stretch.
    Division divide(const Tally& power, double busySeconds) const;
    void setIdleWatts(double watts) { m_divider.setIdleWatts(watts); }

    bool feeds(const ProcessUse& use) const;
    double joulesIn(TimeRange range) const { return joulesOf(m_session->tally(m_counter, range)); }
    double joulesOf(const Tally& whole) const;
    /// From its first sample in `range` to its last.
    TimeRange meteredIn(TimeRange range) const { return m_session->tally(m_counter, range).span; }

    const Counter& counter() const { return m_session->catalogue()[m_counter]; }
    CounterIndex index() const { return m_counter; }
    bool isOfGpus() const { return m_isOfGpus; }
    /// Whether the GPUs' power, which lies inside it, is taken off.
    bool leavesOutGpus() const { return m_inner.has_value(); }
    double idleWatts() const { return m_divider.idleWatts(); }

    bool hasSeenRest() const { return m_divider.hasSeenRest(); }

private:
    SharedMeter(const Session& session, CounterIndex counter, bool isOfGpus);
    double busySeconds(const ProcessSlice& slice) const;

    const Session* m_session;
    CounterIndex m_counter;
    bool m_isOfGpus;
    std::optional<CounterIndex> m_inner;
    std::vector<std::string> m_gpuParts;
    PowerDivider m_divider;
};

/// How long the hardware takes to follow a change, however often it is read.
Duration sluggishnessOf(const Session& session, CounterIndex counter);

/// How long the busiest GPU was busy in `range`, if its load was recorded.
std::optional<double> gpuBusySeconds(const Session& session, TimeRange range);

} // namespace countertop
