#pragma once

#include "acquisition/core/RunningTotal.h"

namespace countertop {

/// How a column's values follow each other, which tells a running total from each row's own amount.
struct Trend {
    std::int64_t rises = 0;
    std::int64_t falls = 0;
    std::int64_t resets = 0; ///< The falls to under a half.
    std::optional<double> first;
    double last = 0;
    double largestRise = 0;

    void add(double value);
    bool isConstant() const { return rises == 0 && falls == 0; }

    /// A running total also falls, when it wraps or is reset.
    bool mayBeOfTotal() const { return falls == 0 || rises >= 4 * falls || (falls == 1 && resets == 1 && rises > 0); }

    /// It rises for too long, or by too little of its size, to be anything else.
    bool isSurelyOfTotal() const;
};

/// The increases of a log's running total. A meter that cannot be read is often logged as zero, and the way back from
/// there is no increase.
class LogTotal {
public:
    std::optional<Increase> advance(Timestamp time, std::optional<std::uint64_t> reading);
    void forget() { *this = {}; }

private:
    RunningTotal m_total;
    std::uint64_t m_reading = 0;
    std::uint64_t m_largestIncrease = 0;
    std::uint64_t m_beforeDropout = 0; ///< Zero outside of one.
    Timestamp m_latestZero;
};

} // namespace countertop
