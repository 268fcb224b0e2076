#pragma once

#include "models/analysis/SharedMeter.h"
#include "models/stacks/StackTrack.h"

namespace countertop {

/// What the sampled stacks of a range cost.
struct StackCosts {
    /// A sample, with the step of the meter that it fell into.
    struct Probe {
        std::size_t step = 0;
        std::uint32_t stack = 0;
        double seconds = 0;
    };

    // By stack.
    std::vector<double> seconds;
    std::vector<double> joules;
    std::vector<double> meteredSeconds;

    std::vector<double> secondsOfThreads; ///< Also of those that are left out.
    std::int64_t samples = 0;
    bool isWhole = true;

    /// Of the meter. What neither these two nor a stack has is not explained.
    double meterJoules = 0;
    double idleJoules = 0;
    double otherJoules = 0;

    Duration step{};               ///< How long the meter's steps typically are.
    std::vector<double> busySteps; ///< The machine's seconds of work in each.
    std::vector<Probe> probes;     ///< All samples of some evenly spread steps, by step.
};

/// Prices each step of the CPUs' meter by the machine's busy time in it, and gives each sample its time at that price.
class StackPricer {
public:
    /// It finds idle power near `range`. The session must have stacks, and outlive it.
    StackPricer(const Session& session, TimeRange range);

    const Session& session() const { return m_session; }
    /// Nothing without power or without times.
    const std::optional<SharedMeter>& meter() const { return m_meter; }
    /// Whether anything tells how busy other processes were.
    bool knowsOthers() const;
    /// Two guesses at one machine's idle power would show as a change in every function.
    static void agreeOnIdle(StackPricer& one, StackPricer& other);

    /// With `thread`, the others count among the other processes. One that is stopped lacks samples.
    StackCosts costsIn(TimeRange range, std::optional<std::uint32_t> thread = {},
                       const std::stop_token& stop = {}) const;

private:
    /// Seconds of work in stretches that do not overlap.
    class Stretches;

    void studyWithoutProcesses(SharedMeter& meter, TimeRange range) const;
    Stretches machineBusyAround(TimeRange range) const;
    /// Returns the price in each of the `sampled` steps, whose seconds it fills in.
    std::vector<double> priceSteps(const SharedMeter& meter, TimeRange range, Stretches& sampled, StackCosts& costs,
                                   const std::stop_token& stop) const;

    const Session& m_session;
    const StackTrack& m_track;
    Duration m_shortestStep;
    std::optional<SharedMeter> m_meter;
    std::optional<CounterIndex> m_load;
};

} // namespace countertop
