#pragma once

#include <algorithm>
#include <chrono>
#include <optional>
#include <string_view>

namespace countertop {

using namespace std::chrono_literals;

using Duration = std::chrono::nanoseconds;

/// The monotonic clock that keeps counting while the machine is suspended.
struct BootClock {
    static std::chrono::time_point<BootClock, Duration> now();

    /// How long the machine has been suspended since it booted. It may read low, never high.
    static Duration timeSuspended();
};

using Timestamp = std::chrono::time_point<BootClock, Duration>;
using WallTime = std::chrono::sys_time<Duration>;

WallTime wallTimeAt(Timestamp time);

constexpr double toSeconds(Duration duration)
{
    return static_cast<double>(duration.count()) / 1e9;
}

constexpr Duration fromSeconds(double seconds)
{
    return std::chrono::round<Duration>(std::chrono::duration<double>(seconds));
}

/// From `begin` up to, but not including, `end`.
struct TimeRange {
    Timestamp begin;
    Timestamp end;

    constexpr Duration length() const { return end - begin; }
    constexpr bool isEmpty() const { return end <= begin; }
    constexpr bool contains(const TimeRange& other) const { return begin <= other.begin && other.end <= end; }
    constexpr TimeRange overlap(const TimeRange& other) const
    {
        return {std::max(begin, other.begin), std::min(end, other.end)};
    }
    bool operator==(const TimeRange&) const = default;
};

inline constexpr TimeRange allTime{Timestamp::min(), Timestamp::max()};

/// Reads "250ms", "10s", "1.5min" or "2h"; a bare number is seconds. Negative values and those over ten years fail.
std::optional<Duration> parseDuration(std::string_view text);

} // namespace countertop
