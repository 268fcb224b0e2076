#include "acquisition/core/Time.h"

#include <array>
#include <charconv>
#include <utility>

namespace countertop {

WallTime wallTimeAt(Timestamp time)
{
    return std::chrono::system_clock::now() - (BootClock::now() - time);
}

std::optional<Duration> parseDuration(std::string_view text)
{
    constexpr std::array<std::pair<std::string_view, Duration>, 6> units{
        {{"", 1s}, {"us", 1us}, {"ms", 1ms}, {"s", 1s}, {"min", 1min}, {"h", 1h}}};
    constexpr Duration longest = std::chrono::years(10);

    double number = 0;
    const auto [numberEnd, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{})
        return std::nullopt;
    text.remove_prefix(numberEnd - text.data());
    if (text.starts_with(' '))
        text.remove_prefix(1);

    for (const auto& [suffix, length] : units) {
        const double seconds = number * toSeconds(length);
        if (suffix == text && seconds >= 0 && seconds <= toSeconds(longest))
            return fromSeconds(seconds);
    }
    return std::nullopt;
}

} // namespace countertop
