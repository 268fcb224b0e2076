#pragma once

#include "acquisition/core/Sample.h"

#include <QMap>

#include <algorithm>

namespace countertop::test {

/// All samples of one counter, as a session would keep them.
struct Trace {
    Kind kind = Kind::Level;
    std::vector<Sample> samples;

    std::vector<double> plotted() const
    {
        std::vector<double> values(samples.size());
        std::ranges::transform(samples, values.begin(),
                               [this](const Sample& sample) { return plottedValue(kind, sample); });
        return values;
    }

    double lowest() const { return samples.empty() ? std::nan("") : std::ranges::min(plotted()); }
    double highest() const { return samples.empty() ? std::nan("") : std::ranges::max(plotted()); }

    /// An amount's sum, or a level's values times their seconds.
    double total() const
    {
        double sum = 0;
        for (const Sample& sample : samples)
            sum += plottedValue(kind, sample) * toSeconds(sample.span.length());
        return sum;
    }

    double coveredSeconds() const
    {
        Duration sum{};
        for (const Sample& sample : samples)
            sum += sample.span.length();
        return toSeconds(sum);
    }

    /// What is plotted at that time, counted from the first sample; NaN in a gap.
    double at(Duration time) const
    {
        const auto found = std::ranges::find_if(
            samples, [&](const Sample& sample) { return sample.span.end > samples.front().span.begin + time; });
        return found == samples.end() ? std::nan("") : plottedValue(kind, *found);
    }
};

using Traces = QMap<QString, Trace>;

} // namespace countertop::test
