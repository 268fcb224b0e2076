#pragma once

#include "acquisition/core/Catalogue.h"
#include "models/series/EstimatedTime.h"
#include "models/series/Series.h"

namespace countertop {

class Formula;

/// What a derived counter is computed from.
struct Operand {
    const Series* series = nullptr;
    const EstimatedTime* estimates = nullptr;
};

/// The values of a derived counter. They change wherever a sample of any operand begins or ends, and exist only where
/// all operands have one.
class DerivedSeries {
public:
    /// It stays empty if the catalogue lacks an operand.
    DerivedSeries(const Catalogue& catalogue, CounterIndex counter);

    /// The counters that catchUp() needs, in its order.
    std::span<const CounterIndex> operands() const;
    /// Computes what they have gained.
    void catchUp(std::span<const Operand> operands);
    void dropBefore(Timestamp time);

    const Series& values() const { return m_values; }
    const EstimatedTime& estimates() const { return m_estimates; }

    /// As Series does, but the mean of a ratio is the ratio of its terms' totals.
    Tally tally(TimeRange range) const;
    std::vector<Tally> outline(TimeRange range, Duration resolution) const;

private:
    void compute(std::span<const Operand> operands, TimeRange range, bool isFinal);
    void append(TimeRange span, std::span<const double> operands, bool isFinal);
    /// Returns false if there is no such ratio.
    bool takeMeanFrom(std::span<const double> termMeans, Tally& values) const;

    std::shared_ptr<const Formula> m_formula;
    Series m_values;
    std::vector<Series> m_terms; ///< Of a ratio. They go on where it divides by zero: idle time's joules count too.
    EstimatedTime m_estimates;
    Timestamp m_finalUntil = Timestamp::min(); ///< An operand's last sample may still be joined with its next.
    Timestamp m_computedUntil = Timestamp::min();
    std::vector<double> m_scratch;
};

} // namespace countertop
