#pragma once

#include "acquisition/core/Time.h"

namespace countertop {

inline constexpr Duration shortestInterval = 1ms;
inline constexpr Duration longestInterval = 60s;
inline constexpr Duration defaultInterval = 100ms;
/// For the counters that are only looked at.
inline constexpr Duration slowInterval = 1s;

/// Counters move in steps, so a rate over a much shorter time than usual can be a spike that never happened.
constexpr Duration shortestSample(Duration interval)
{
    return std::min<Duration>(interval / 3, 50ms);
}

/// When a read that starts `now` counts as taken. Counters that share their times are cheaper to store and line up in
/// exports, so it keeps `shared` unless that has become too old to be true.
constexpr Timestamp stampFor(Timestamp now, Timestamp shared, Duration interval)
{
    return now - shared > std::clamp<Duration>(interval / 50, 200us, 5ms) ? now : shared;
}

/// How long after the previous reading a level may still speak for the time between them.
constexpr Duration longestHold(Duration interval)
{
    return interval + std::max<Duration>(interval, 500ms);
}

/// A read that takes longer than this has values of an unknown moment, and a running total would make them a spike.
constexpr Duration slowestRead(Duration interval)
{
    return std::max<Duration>(interval / 2, 250ms);
}

/// A read that takes this much longer than usual has counted past its own time: its sample would be a spike, and the
/// next one a dip.
constexpr Duration longestHoldUp(Duration sampleLength)
{
    return std::max<Duration>(sampleLength / 8, 500us);
}

/// How many intervals after `deadline` the next tick is due, given when this one was read: 1 unless it was late.
/// Ticks stay on their grid, and those that were missed are not made up for.
constexpr std::int64_t intervalsToNextTick(Timestamp deadline, Timestamp readAt, Duration interval)
{
    return std::max<std::int64_t>(0, (readAt + shortestSample(interval) - deadline) / interval) + 1;
}

} // namespace countertop
