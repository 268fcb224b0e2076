#include "models/series/Statistics.h"

#include <array>

namespace countertop {
namespace {

constexpr std::int64_t mostSamplesToSort = 1 << 15;
constexpr std::size_t narrowingBins = 1U << 14U;
constexpr std::array reportedPercents{50, 95, 99};

using TimeAtValue = std::vector<std::pair<double, Duration>>;

template <typename Visit>
[[gnu::flatten]] void forEachPlotted(const Series& series, TimeRange range, const std::stop_token& stop, Visit visit)
{
    for (Timestamp done = range.begin; done < range.end && !stop.stop_requested();) {
        const std::vector<Sample> samples = series.samplesAfter(done);
        for (const Sample& sample : samples) {
            if (sample.span.begin < range.end)
                visit(plottedValue(series.kind(), sample), sample.span.overlap(range).length());
        }
        done = samples.empty() ? range.end : samples.back().span.end;
    }
}

/// Turns each entry's time into that of all up to it.
void accumulateTimes(TimeAtValue& sorted)
{
    Duration covered{};
    for (auto& [value, time] : sorted)
        time = covered += time;
}

std::size_t placeOfPercentile(const TimeAtValue& accumulated, int percent)
{
    const Duration covered = accumulated.back().second;
    const Duration needed = covered / 100 * percent + (covered % 100 * percent + 99ns) / 100;
    return std::ranges::partition_point(accumulated, [&](const auto& entry) { return entry.second < needed; }) -
           accumulated.begin();
}

/// Has the same percentiles as all the samples, in little memory: only those near one are listed singly.
TimeAtValue narrowedToPercentiles(const Series& series, TimeRange range, const Tally& all, const std::stop_token& stop)
{
    const auto binOf = [low = all.min, scale = narrowingBins / (all.max - all.min)](double value) {
        const double place = (value - low) * scale;
        return place > 0 ? static_cast<std::size_t>(std::min(place, narrowingBins - 1.0)) : 0;
    };
    TimeAtValue bins(narrowingBins);
    std::vector<char> isMixed(narrowingBins);
    forEachPlotted(series, range, stop, [&](double value, Duration time) {
        const std::size_t bin = binOf(value);
        if (bins[bin].second > 0s && bins[bin].first != value)
            isMixed[bin] = 1;
        bins[bin] = {value, bins[bin].second + time};
    });

    TimeAtValue accumulated = bins;
    accumulateTimes(accumulated);
    std::vector<char> isListed(narrowingBins);
    for (const int percent : reportedPercents) {
        const std::size_t bin = placeOfPercentile(accumulated, percent);
        isListed[bin] = isMixed[bin];
        bins[bin].second = isListed[bin] != 0 ? 0s : bins[bin].second;
    }
    std::erase_if(bins, [](const auto& entry) { return entry.second == 0s; });
    if (std::ranges::count(isListed, 1) > 0) {
        forEachPlotted(series, range, stop, [&](double value, Duration time) {
            if (isListed[binOf(value)] != 0)
                bins.emplace_back(value, time);
        });
    }
    return bins;
}

} // namespace

std::optional<Percentiles> percentiles(const Series& series, TimeRange range, const std::stop_token& stop)
{
    TimeAtValue timeAtValue;
    if (const Tally all = series.tally(range); all.samples > mostSamplesToSort)
        timeAtValue = narrowedToPercentiles(series, range, all, stop);
    else
        forEachPlotted(series, range, stop,
                       [&](double value, Duration time) { timeAtValue.emplace_back(value, time); });
    if (timeAtValue.empty() || stop.stop_requested())
        return std::nullopt;

    std::ranges::sort(timeAtValue);
    accumulateTimes(timeAtValue);
    const auto at = [&](int percent) { return timeAtValue[placeOfPercentile(timeAtValue, percent)].first; };
    return Percentiles{at(reportedPercents[0]), at(reportedPercents[1]), at(reportedPercents[2])};
}

} // namespace countertop
