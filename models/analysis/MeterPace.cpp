#include "models/analysis/MeterPace.h"

#include <algorithm>

namespace countertop {

/// A coarse sensor also repeats its figure while the power is steady, so the quicker changes tell its pace.
std::optional<Duration> paceOf(const Series& series, TimeRange range)
{
    constexpr std::size_t fewestPauses = 4;
    constexpr int mostSamples = 20'000;
    std::vector<Duration> pauses;
    std::optional<Timestamp> lastChange;
    std::optional<double> last;
    int samples = 0;
    for (SampleReader reader(series, range); !reader.atEnd() && ++samples <= mostSamples; reader.advance()) {
        const Sample& sample = reader.current();
        const double value = plottedValue(series.kind(), sample);
        // Between its steps, an energy counter gives no joules.
        if (value != 0 && last && differs(value, *last)) {
            if (const std::optional<Timestamp> before = std::exchange(lastChange, sample.span.end))
                pauses.push_back(sample.span.end - *before);
        }
        last = value;
    }
    if (pauses.size() < fewestPauses)
        return std::nullopt;
    std::ranges::sort(pauses);
    return std::chrono::round<std::chrono::duration<int, std::centi>>(pauses[pauses.size() / 4]);
}

Duration paceOfPolledMeter(const Session& session, CounterIndex counter)
{
    const Counter& described = session.catalogue()[counter];
    if (!isOfMeter(described) || described.window == 0s)
        return 0s;
    return std::max(described.window, paceOf(session.series(counter), session.range()).value_or(0s));
}

} // namespace countertop
