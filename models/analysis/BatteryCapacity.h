#pragma once

#include "acquisition/core/Counter.h"

#include <QString>

namespace countertop {

/// What a battery holds: a charge, or an energy.
struct BatteryCapacity {
    double amount = 0;
    Unit unit = Unit::Coulomb;

    /// Of "220mAh", "2.5 Ah" or "50Wh". Nothing unless it is above zero.
    static std::optional<BatteryCapacity> parse(const QString& text);
    /// Whether the counter is a current for a charge, or a power for an energy.
    bool suits(const Counter& counter) const
    {
        return !counter.limitOf && counter.plotted() == Measure{unit == Unit::Joule ? Unit::Watt : Unit::Ampere};
    }
    /// In seconds, if it were all drawn at that mean. Nothing unless that is above zero.
    std::optional<double> lifeAt(std::optional<double> mean) const
    {
        return mean && *mean > 0 ? std::optional(amount / *mean) : std::nullopt;
    }
};

/// "3 h 20 min", "41 days" or "2.3 years".
QString formatBatteryLife(double seconds);

} // namespace countertop
