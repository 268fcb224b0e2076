#pragma once

#include "models/session/Session.h"
#include "models/stacks/StackTrack.h"

namespace countertop {

/// When one function, or what it had called, was running.
class FunctionActivity {
public:
    /// The session must have stacks. One that is stopped lacks samples.
    FunctionActivity(const Session& session, const StackFunction& function, std::optional<std::uint32_t> thread,
                     const std::stop_token& stop = {});

    const QString& title() const { return m_title; }
    /// How many CPUs it kept busy, on average.
    double cpusIn(TimeRange range) const;

private:
    double secondsUntil(Timestamp time) const;

    QString m_title;
    TimeRange m_range;
    Duration m_step;
    std::vector<double> m_sums; ///< Of its seconds before each step.
};

} // namespace countertop
