#include "models/series/Statistics.h"

namespace countertop {

std::optional<Percentiles> percentiles(const Series& series, TimeRange range, const std::stop_token& stop)
{
    std::vector<std::pair<double, Duration>> timeAtValue;
    for (SampleReader reader(series, range); !reader.atEnd() && !stop.stop_requested(); reader.advance()) {
        const Tally one = Tally::of(series.kind(), reader.current(), range);
        timeAtValue.emplace_back(one.max, one.covered);
    }
    if (timeAtValue.empty() || stop.stop_requested())
        return std::nullopt;

    std::ranges::sort(timeAtValue);
    Duration covered{};
    for (auto& [value, time] : timeAtValue)
        time = covered += time;

    const auto at = [&](int percent) {
        const Duration needed = covered / 100 * percent + (covered % 100 * percent + 99ns) / 100;
        return std::ranges::partition_point(timeAtValue, [&](const auto& entry) { return entry.second < needed; })
            ->first;
    };
    return Percentiles{at(50), at(95), at(99)};
}

} // namespace countertop
