#pragma once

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

    struct Division {
        double idleJoules = 0;
        double joulesPerSecond = 0; ///< For each second of a use that it feeds.
    };
    /// Of `part` of a slice, after all study; nothing if that has no sample.
    std::optional<Division> divide(const ProcessSlice& slice, TimeRange part) const;

    bool feeds(const ProcessUse& use) const;
    double joulesIn(TimeRange range) const;

    const Counter& counter() const { return m_session->catalogue()[m_counter]; }
    bool isOfGpus() const { return m_isOfGpus; }
    /// Whether the GPUs' power, which lies inside it, is taken off.
    bool leavesOutGpus() const { return m_inner.has_value(); }
    double idleWatts() const { return m_quietest.watts * (1 - m_quietest.load); }
    /// Whether idle power was read while next to nothing ran.
    bool hasSeenRest() const { return m_quietest.isRest; }

private:
    struct Quietest {
        bool isShort = true; ///< Only for want of a longer one.
        double watts = std::numeric_limits<double>::infinity();
        double load = 0;
        bool isRest = false;
    };

    SharedMeter(const Session& session, CounterIndex counter, bool isOfGpus);
    double busySeconds(const ProcessSlice& slice) const;

    const Session* m_session;
    CounterIndex m_counter;
    bool m_isOfGpus;
    std::optional<CounterIndex> m_inner;
    std::vector<std::string> m_gpuParts;
    Quietest m_quietest;
    double m_highestWatts = 0;
};

/// How long the busiest GPU was busy in `range`, if its load was recorded.
std::optional<double> gpuBusySeconds(const Session& session, TimeRange range);

} // namespace countertop
