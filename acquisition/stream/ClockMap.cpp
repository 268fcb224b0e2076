#include "acquisition/stream/ClockMap.h"

#include <algorithm>
#include <vector>

namespace countertop {
namespace {

constexpr std::size_t keptExchanges = 120;
constexpr std::size_t fittedExchanges = 10;
// Over a shorter time, the noise of the link would pass for drift.
constexpr Duration shortestFit = 5s;
constexpr double largestDrift = 1e-3;
// A correction changes the length of a sample by this share at most.
constexpr double correctionRate = 1e-3;
// More than this is no drift but a jump, as when a virtual machine was paused.
constexpr Duration largestCorrection = 50ms;

} // namespace

void ClockMap::pin(Timestamp theirs, Timestamp ours)
{
    *this = {};
    m_line = {theirs, ours - theirs};
}

void ClockMap::addExchange(Timestamp sent, Timestamp theirs, Timestamp received)
{
    const Exchange exchange{theirs, sent + (received - sent) / 2 - theirs, received - sent};
    if (std::chrono::abs(exchange.offset - offsetAt(theirs)) > exchange.roundTrip / 2 + largestCorrection)
        m_exchanges.clear();
    if (m_exchanges.size() == keptExchanges)
        m_exchanges.pop_front();
    m_exchanges.push_back(exchange);

    const Timestamp anchor = std::max(theirs, m_latestMapped.value_or(theirs));
    const Duration current = offsetAt(anchor);
    const Line fitted = fit();
    const Duration error = fitted.at(anchor) - current;
    const bool steps = !m_latestMapped || std::chrono::abs(error) > largestCorrection;
    m_line = {anchor, steps ? current + error : current, fitted.drift};
    m_correction = steps ? 0s : error;
}

Timestamp ClockMap::toOurs(Timestamp theirs)
{
    m_latestMapped = std::max(theirs, m_latestMapped.value_or(theirs));
    return theirs + offsetAt(theirs);
}

ClockMap::Line ClockMap::fit() const
{
    // An exchange can be off by half its round trip, so only the quickest of each stretch counts.
    std::vector<Exchange> best;
    const std::size_t stretch = (m_exchanges.size() + fittedExchanges - 1) / fittedExchanges;
    for (std::size_t i = 0; i < m_exchanges.size(); ++i) {
        if (i % stretch == 0)
            best.push_back(m_exchanges[i]);
        else if (m_exchanges[i].roundTrip <= best.back().roundTrip)
            best.back() = m_exchanges[i];
    }
    const Exchange quickest = std::ranges::min(best, {}, &Exchange::roundTrip);
    if (best.back().theirs - best.front().theirs < shortestFit)
        return {quickest.theirs, quickest.offset};

    // Weighted least squares, around the quickest so that the numbers stay small.
    double weights = 0;
    double sumX = 0;
    double sumY = 0;
    double sumXX = 0;
    double sumXY = 0;
    for (const Exchange& one : best) {
        const double doubt = toSeconds(one.roundTrip - quickest.roundTrip + quickest.roundTrip / 8 + 50us);
        const double weight = 1 / (doubt * doubt);
        const double x = toSeconds(one.theirs - quickest.theirs);
        const double y = toSeconds(one.offset - quickest.offset);
        weights += weight;
        sumX += weight * x;
        sumY += weight * y;
        sumXX += weight * x * x;
        sumXY += weight * x * y;
    }
    const double spread = weights * sumXX - sumX * sumX;
    const double drift =
        spread > 0 ? std::clamp((weights * sumXY - sumX * sumY) / spread, -largestDrift, largestDrift) : 0;
    return {quickest.theirs, quickest.offset + fromSeconds((sumY - drift * sumX) / weights), drift};
}

Duration ClockMap::offsetAt(Timestamp theirs) const
{
    const Duration reach = fromSeconds(correctionRate * std::max(toSeconds(theirs - m_line.anchor), 0.0));
    return m_line.at(theirs) + std::clamp(m_correction, -reach, reach);
}

} // namespace countertop
