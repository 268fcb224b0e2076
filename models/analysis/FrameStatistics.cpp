#include "models/analysis/FrameStatistics.h"

#include <numeric>

namespace countertop {
namespace {

/// Hyndman and Fan's definition 8, which CapFrameX has from Math.NET.
double medianUnbiasedQuantile(std::span<const double> sorted, double share)
{
    const auto count = static_cast<double>(sorted.size());
    const double place = std::clamp((count + 1.0 / 3) * share + 1.0 / 3, 1.0, count) - 1;
    const auto below = static_cast<std::size_t>(place);
    return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)], place - static_cast<double>(below));
}

double rateOfFrames(std::span<const double> seconds)
{
    return static_cast<double>(seconds.size()) / std::accumulate(seconds.begin(), seconds.end(), 0.0);
}

/// Both are sorted. The share is one in `parts`.
FrameStatistics::Lows lowsOfFrames(std::span<const double> seconds, std::span<const double> rates, std::size_t parts)
{
    const double share = 1 / static_cast<double>(parts);
    const auto slow = std::ranges::lower_bound(seconds, medianUnbiasedQuantile(seconds, 1 - share));

    std::size_t filling = seconds.size() - 1;
    for (double left = share * std::accumulate(seconds.begin(), seconds.end(), 0.0);
         filling > 0 && left > seconds[filling]; --filling)
        left -= seconds[filling];

    return {rateOfFrames({slow, seconds.end()}), 1 / seconds[filling], medianUnbiasedQuantile(rates, share),
            rates[std::max<std::size_t>(rates.size() / parts, 1) - 1]};
}

std::optional<double> joulesForEachFrame(const Series& power, const Series& frames, TimeRange range,
                                         const std::stop_token& stop)
{
    Tally joules;
    Tally count;
    SampleReader ours(power, range);
    SampleReader theirs(frames, range);
    while (!ours.atEnd() && !theirs.atEnd() && !stop.stop_requested()) {
        const TimeRange both = range.overlap(ours.current().span).overlap(theirs.current().span);
        if (!both.isEmpty()) {
            joules.join(Tally::of(power.kind(), ours.current(), both));
            count.join(Tally::of(frames.kind(), theirs.current(), both));
        }
        (ours.current().span.end < theirs.current().span.end ? ours : theirs).advance();
    }
    return count.integral > 0 ? std::optional(joules.integral / count.integral) : std::nullopt;
}

std::optional<FrameStatistics> statisticsOfFrames(const Session& session, CounterIndex counter, TimeRange range,
                                                  const std::stop_token& stop)
{
    FrameStatistics statistics{.counter = counter};
    std::vector<double> seconds;
    for (SampleReader reader(session.series(counter), range); !reader.atEnd() && !stop.stop_requested();
         reader.advance()) {
        const auto& [span, frames] = reader.current();
        if (span.end <= range.end && frames > 0) {
            seconds.push_back(toSeconds(span.length()) / frames);
            statistics.isSampled = statistics.isSampled || std::abs(frames - 1) > 1e-6;
        }
    }
    if (seconds.empty() || stop.stop_requested())
        return std::nullopt;
    std::ranges::sort(seconds);
    std::vector<double> rates(seconds.size());
    std::ranges::transform(seconds, rates.rbegin(), [](double one) { return 1 / one; });

    statistics.frames = std::ssize(seconds);
    statistics.averageFps = rateOfFrames(seconds);
    statistics.onePercent = lowsOfFrames(seconds, rates, 100);
    statistics.tenthPercent = lowsOfFrames(seconds, rates, 1000);
    std::ranges::transform(std::array{0.5, 0.95, 0.99, 0.999, 1.0}, statistics.frameSeconds.begin(),
                           [&](double share) { return medianUnbiasedQuantile(seconds, share); });

    const Catalogue& catalogue = session.catalogue();
    const bool keepsOwnPowers = std::ranges::any_of(catalogue.all(), [&](CounterIndex one) {
        return catalogue[one].role == Role::None && !catalogue[one].parts.empty();
    });
    for (const CounterIndex other : catalogue.all()) {
        const Counter& power = catalogue[other];
        if (power.role != Role::Headline || power.plotted() != Measure{Unit::Watt} ||
            power.host != catalogue[counter].host)
            continue;
        const std::optional<CounterIndex> own =
            keepsOwnPowers ? catalogue.find(ownPowerOf(catalogue[counter].id, power.id)) : other;
        if (const std::optional<double> joules =
                own ? joulesForEachFrame(session.series(*own), session.series(counter), range, stop) : std::nullopt)
            statistics.joulesPerFrame.emplace_back(power.id, *joules);
    }
    return stop.stop_requested() ? std::nullopt : std::optional(statistics);
}

} // namespace

std::optional<CounterIndex> framesOfBusiestProgram(const Session& session, TimeRange range)
{
    Selection frames = session.catalogue().all();
    std::erase_if(frames, [&](CounterIndex one) { return session.catalogue()[one].role != Role::Frames; });
    if (frames.empty())
        return std::nullopt;
    return std::ranges::max(frames, {}, [&](CounterIndex one) { return session.tally(one, range).samples; });
}

CounterId ownPowerOf(const CounterId& frames, const CounterId& headline)
{
    return CounterId(frames.text().substr(0, frames.text().find('/') + 1) + headline.text());
}

bool liesBesideFrames(const Catalogue& catalogue, const Counter& counter)
{
    const std::string& id = counter.id.text();
    const std::optional<CounterIndex> frames = catalogue.find(CounterId(id.substr(0, id.rfind('/')) + "/frames"));
    return frames && catalogue[*frames].role == Role::Frames && !counter.derivation;
}

std::optional<TimesByFrame> TimesByFrame::of(const Session& session, CounterIndex counter, TimeRange range,
                                             const std::stop_token& stop)
{
    const Counter& described = session.catalogue()[counter];
    if (described.plotted() != Measure{Unit::Second} || !liesBesideFrames(session.catalogue(), described))
        return std::nullopt;
    std::vector<double> seconds;
    for (SampleReader reader(session.series(counter), range); !reader.atEnd() && !stop.stop_requested();
         reader.advance()) {
        if (reader.current().span.end <= range.end)
            seconds.push_back(reader.current().value);
    }
    if (seconds.empty() || stop.stop_requested())
        return std::nullopt;
    std::ranges::sort(seconds);
    return TimesByFrame{std::accumulate(seconds.begin(), seconds.end(), 0.0) / static_cast<double>(seconds.size()),
                        {medianUnbiasedQuantile(seconds, 0.5), medianUnbiasedQuantile(seconds, 0.95),
                         medianUnbiasedQuantile(seconds, 0.99)}};
}

std::vector<FrameStatistics> frameStatistics(const Session& session, const Selection& counters, TimeRange range,
                                             const std::stop_token& stop)
{
    std::vector<FrameStatistics> all;
    for (const CounterIndex counter : counters) {
        if (session.catalogue()[counter].role != Role::Frames)
            continue;
        if (std::optional<FrameStatistics> one =
                statisticsOfFrames(session, counter, range.overlap(session.range()), stop))
            all.push_back(std::move(*one));
    }
    return all;
}

} // namespace countertop
