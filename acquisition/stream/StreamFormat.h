#pragma once

#include "acquisition/core/Phrase.h"
#include "acquisition/core/Time.h"

#include <stdexcept>

namespace countertop {

// docs/stream.md describes the stream and states these limits.

inline constexpr int streamVersion = 1;

inline constexpr std::size_t longestStreamLine = 2U << 20U;
inline constexpr std::int64_t mostBannerLines = 10'000;
inline constexpr std::size_t mostStreamCounters = 20'000;
inline constexpr std::int64_t mostLinesASecond = 100'000; ///< Of the stream's own time.
inline constexpr std::int64_t mostStreamMarkers = 100'000;
inline constexpr std::size_t longestStreamName = 200; ///< An id or a host.
inline constexpr std::size_t longestMarker = 4000;
inline constexpr Duration longestBlockStep = 1min;
inline constexpr Duration longestStreamStep = std::chrono::years(1);
inline constexpr Duration longestStream = std::chrono::years(10);
inline constexpr double largestStreamValue = 1e30;

/// Something wrong with one line, which costs no other.
struct StreamWarning {
    std::int64_t line = 0; ///< From 1, counting any text before the stream; 0 if it concerns the whole.
    Phrase text;
};

/// The stream cannot be read any further. What came before stays good.
class StreamRefusal : public std::runtime_error {
public:
    explicit StreamRefusal(StreamWarning why)
        : std::runtime_error(why.text.english())
        , m_why(std::move(why))
    {
    }

    const StreamWarning& why() const { return m_why; }

private:
    StreamWarning m_why;
};

} // namespace countertop
