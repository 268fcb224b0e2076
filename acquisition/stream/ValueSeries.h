#pragma once

#include "acquisition/core/Batch.h"

#include <array>

namespace countertop {

/// Makes samples of the values that a stream gives one counter. A line tells only when its sample ends.
class ValueSeries {
public:
    explicit ValueSeries(CounterIndex counter)
        : m_counter(counter)
    {
    }

    /// The time of the latest line that named it.
    std::optional<Timestamp> namedAt() const { return m_namedAt; }

    void add(Timestamp now, Kind kind, std::optional<double> value, std::vector<Record>& out);
    /// After samples that came with their own lengths.
    void restartAt(Timestamp end);
    /// Spread over the time since the line before the lost one, the next amount would be too low a rate.
    void noteLostLine(std::optional<Timestamp> time);
    /// An amount that has no next sample to go into joins the last.
    void finish(std::vector<Record>& out);

private:
    void joinCarriedToLast(Timestamp end, std::vector<Record>& out);

    CounterIndex m_counter;
    std::optional<Timestamp> m_namedAt;
    std::optional<Timestamp> m_brokenAt; ///< Of a broken line that has named it since.
    bool m_hasLostLine = false;          ///< One that has named it since, at an unknown time.
    Duration m_lastLength{};             ///< Of the sample that ends at `m_namedAt`, if one does.
    std::array<Duration, 6> m_steps{};   ///< Between the latest lines that named it, the newest first.
    double m_carried = 0;                ///< An amount that accrued in no time, and goes into the next sample.
};

} // namespace countertop
