#include "models/analysis/MeterPace.h"

#include <algorithm>

namespace countertop {

namespace {

/// Between the changes of its figure, the shortest first.
std::vector<Duration> pausesOf(const Series& series, TimeRange range)
{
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
    std::ranges::sort(pauses);
    return pauses;
}

/// A coarse sensor also repeats its figure while the power is steady, so the quicker changes tell its pace.
Duration paceAmong(const std::vector<Duration>& pauses)
{
    return std::chrono::round<std::chrono::duration<int, std::centi>>(pauses[pauses.size() / 4]);
}

} // namespace

std::optional<Duration> paceOf(const Series& series, TimeRange range)
{
    constexpr std::size_t fewestPauses = 4;
    const std::vector<Duration> pauses = pausesOf(series, range);
    return pauses.size() >= fewestPauses ? std::optional(paceAmong(pauses)) : std::nullopt;
}

Duration paceOfPolledMeter(const Session& session, CounterIndex counter)
{
    const Counter& described = session.catalogue()[counter];
    if (!isOfMeter(described) || described.window == 0s)
        return 0s;
    const std::vector<Duration> pauses = pausesOf(session.series(counter), session.range());
    // Without two changes it may be as slow as the slowest known: a UPS that is asked each second, and knows every 30.
    const Duration pace =
        pauses.empty() ? std::min(session.range().length(), 30 * described.window) : paceAmong(pauses);
    return std::max(described.window, pace);
}

} // namespace countertop
