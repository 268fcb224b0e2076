#include "models/import/parsing/LogTotal.h"

#include <utility>

namespace countertop {

void Trend::add(double value)
{
    if (first) {
        rises += value > last ? 1 : 0;
        falls += value < last ? 1 : 0;
        resets += value < last / 2 ? 1 : 0;
        largestRise = std::max(largestRise, value - last);
    }
    first = first.value_or(value);
    last = value;
}

bool Trend::isSurelyOfTotal() const
{
    return (rises >= 20 && falls == resets && rises >= 10 * falls) ||
           (rises >= 2 && falls == 0 && 200 * largestRise < first);
}

std::optional<Increase> LogTotal::advance(Timestamp time, std::optional<std::uint64_t> reading)
{
    if (reading == 0 && m_reading / 20 > m_largestIncrease)
        m_beforeDropout = m_reading;
    if (m_beforeDropout > 0 && reading == 0) {
        m_latestZero = time;
        return std::nullopt;
    }
    // If it goes on from near zero instead, it was reset.
    if (const std::uint64_t before = std::exchange(m_beforeDropout, 0); reading && *reading < before / 2) {
        m_total.forget();
        m_total.advance(m_latestZero, 0);
    }

    const std::optional<Increase> increase = m_total.advance(time, reading);
    m_reading = reading.value_or(0);
    m_largestIncrease = std::max(m_largestIncrease, increase ? increase->steps : 0);
    return increase;
}

} // namespace countertop
