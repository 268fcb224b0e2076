#pragma once

#include "acquisition/core/Catalogue.h"
#include "acquisition/core/Sample.h"
#include "models/export/MetricNames.h"

namespace countertop {

/// What one counter has accrued. Prometheus takes any fall of a total for a restart, so each sign has its own.
struct MetricTotals {
    double positive = 0;
    double negative = 0; ///< Without its sign.
    Duration covered{};

    void add(const Tally& tally)
    {
        (tally.integral < 0 ? negative : positive) += std::abs(tally.integral);
        covered += tally.covered;
    }
};

/// One time series.
struct Metric {
    enum class Figure : std::uint8_t { Gauge, Total, NegativeTotal, CoveredTime };

    CounterIndex counter{};
    Figure figure = Figure::Gauge;
    std::string series; ///< Its name and labels.
    double divisor = 1;

    /// A level needs `latest`.
    double valueOf(const MetricTotals& totals, const Tally& latest) const;
};

struct MetricFamily {
    std::string name; ///< Without "_total".
    bool isTotal = false;
    std::string help;
    std::string unit;
    std::vector<Metric> metrics;

    std::string seriesName() const { return isTotal ? name + "_total" : name; }
    /// Its lines of comment.
    std::string header(MetricsDialect dialect) const;
};

/// An amount is a total, a level a gauge, and a level in watts both. Names that start with "countertop_serve_" stay
/// free.
std::vector<MetricFamily> planMetrics(const Catalogue& catalogue, const Selection& counters);

/// The labels that say which machine, each with a comma before it.
std::string machineLabels(const Catalogue& catalogue, const std::string& host);

} // namespace countertop
