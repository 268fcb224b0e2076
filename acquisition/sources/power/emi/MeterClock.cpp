#include "acquisition/sources/power/emi/MeterClock.h"

namespace countertop {
namespace {

constexpr Duration oldestFirstReading = 10s;
constexpr Duration longestPublishingDelay = 500ms;
constexpr Duration readingJitter = 2ms;

// Drift is followed by stretching intervals, which is also the error in their watts. A reading can be old but never
// from the future, so being ahead is the surer sign, and is mended faster.
constexpr int shrinkByOneIn = 1000;
constexpr int stretchByOneIn = 5000;

} // namespace

void MeterClock::tie(Timestamp now, std::optional<Duration> doubt)
{
    m_end = now;
    m_doubt = doubt;
}

std::optional<TimeRange> MeterClock::place(Duration length, Timestamp now, Duration sinceLastRead)
{
    Duration lag = now - (m_end + length);
    if (!m_doubt && lag < 0s && lag > -oldestFirstReading) {
        // The first reading was older than it looked.
        m_end += lag;
        lag = 0s;
    }
    m_doubt = m_doubt.value_or(sinceLastRead);
    if (std::chrono::abs(lag) > std::max(*m_doubt, sinceLastRead) + longestPublishingDelay)
        return std::nullopt;

    const Duration drift = lag - std::clamp(lag, -readingJitter, readingJitter);
    const Timestamp begin = m_end;
    m_end += length + std::clamp(drift, -length / shrinkByOneIn, length / stretchByOneIn);
    return TimeRange{begin, m_end};
}

} // namespace countertop
