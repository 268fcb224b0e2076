#pragma once

#include "models/analysis/RoundScale.h"
#include "models/dashboard/AxisChoice.h"
#include "models/session/Session.h"

#include <cmath>
#include <stop_token>

namespace countertop {

/// How long a counter's plotted value stayed in each of some bins.
struct Histogram {
    Measure measure;
    Tally all;
    RoundScale bins; ///< If it is logarithmic, of the exponents.
    bool isLogarithmic = false;
    Duration outside{};          ///< Beyond the chosen ends, or without a logarithm.
    std::vector<Duration> times; ///< By bin; none if there is no sample.
    bool isSimulated = false;

    static Histogram of(const Session& session, CounterIndex counter, TimeRange range, const std::stop_token& stop = {},
                        const AxisChoice& axis = {});

    double placeOf(double value) const { return isLogarithmic ? std::log10(value) : value; }
    double edge(int bin) const { return isLogarithmic ? std::pow(10.0, bins.edge(bin)) : bins.edge(bin); }

    /// Of the covered time.
    double percentIn(int bin) const { return 100 * toSeconds(times.at(bin)) / toSeconds(all.covered); }
    int fullestBin() const { return static_cast<int>(std::ranges::max_element(times) - times.begin()); }
    QString spreadsheet() const;
};

} // namespace countertop
