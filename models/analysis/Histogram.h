#pragma once

#include "models/analysis/RoundScale.h"
#include "models/session/Session.h"

#include <stop_token>

namespace countertop {

/// How long a counter's plotted value stayed in each of some bins.
struct Histogram {
    Measure measure;
    Tally all;
    RoundScale bins;
    std::vector<Duration> times; ///< By bin; none if there is no sample.
    bool isSimulated = false;

    static Histogram of(const Session& session, CounterIndex counter, TimeRange range,
                        const std::stop_token& stop = {});

    /// Of the covered time.
    double percentIn(int bin) const { return 100 * toSeconds(times.at(bin)) / toSeconds(all.covered); }
    int fullestBin() const { return static_cast<int>(std::ranges::max_element(times) - times.begin()); }
    QString spreadsheet() const;
};

} // namespace countertop
