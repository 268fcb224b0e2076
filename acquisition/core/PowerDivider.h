#pragma once

#include "acquisition/core/Time.h"

#include <limits>

namespace countertop {

/// The one rule by which a meter's joules are shared out: idle power is the least that it was seen to draw, and the
/// rest goes to those who worked, by their time.
class PowerDivider {
public:
    enum class Workers : bool { Cpus, Gpus };

    /// What the meter and the workers did at one time. The work is in seconds.
    struct Stretch {
        Duration length{};
        Duration metered{};
        double joules = 0;
        double peakWatts = 0;
        double busy = 0;
        double capacity = 0;
    };

    struct Division {
        double idleJoules = 0;
        double joulesPerSecond = 0; ///< For each second of work.
    };

    explicit PowerDivider(Workers workers)
        : m_workers(workers)
    {
    }

    /// One that takes no power for idle, so that those who work get all.
    static PowerDivider withoutIdle();

    /// In search of idle power.
    void study(const Stretch& stretch);
    /// After the study, in place of what that has found.
    void setIdleWatts(double watts) { m_quietest = {false, watts, 0, m_quietest.isRest}; }
    /// After some study.
    Division divide(double joules, Duration metered, double busySeconds) const;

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

    Workers m_workers;
    Quietest m_quietest;
    double m_highestWatts = 0;
};

} // namespace countertop
