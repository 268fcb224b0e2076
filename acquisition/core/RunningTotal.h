#pragma once

#include "acquisition/core/Time.h"

#include <cstdint>

namespace countertop {

/// How a running total behaves. By default it never wraps, and any fall is a reset.
struct TotalRules {
    double stepsPerUnit = 1;              ///< 1e6 for a file in microjoules.
    std::optional<std::uint64_t> wrapsAt; ///< The value that stands for zero again.
    std::optional<double> fastestRate;    ///< In base units a second; anything above is a reset or garbage.
    std::uint64_t toleratedDip = 0;       ///< A fall of up to this many steps counts as no change.
};

struct Increase {
    TimeRange span;
    std::uint64_t steps = 0;
};

/// Turns successive readings of a running total into increases. The only place that subtracts readings.
class RunningTotal {
public:
    /// Gives nothing for a first reading, a failed one, the one after it, and a reset: those are gaps. A reading whose
    /// time has not moved gives nothing either, and its increase goes to the next.
    std::optional<Increase> advance(Timestamp time, std::optional<std::uint64_t> reading, const TotalRules& rules = {});

    void forget() { m_previous.reset(); }

private:
    struct Reading {
        Timestamp time;
        std::uint64_t value = 0;
    };
    std::optional<Reading> m_previous;
    double m_highestRate = 0;
};

} // namespace countertop
