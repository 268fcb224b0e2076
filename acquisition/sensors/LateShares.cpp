#include "acquisition/sensors/LateShares.h"

#include <algorithm>
#include <utility>

namespace countertop {

void LateShares::add(TimeRange span, std::span<const double> booked)
{
    if (std::exchange(m_end, span.end) != span.begin)
        m_units.clear();
    m_units.resize(booked.size(), {span.begin});
    m_held.push_back({span, std::vector<double>(booked.size())});

    for (std::size_t place = 0; place < booked.size(); ++place) {
        Unit& unit = m_units[place];
        // Any more is from before the first read, or from work that overlapped.
        const double spell = std::min(booked[place] * toSeconds(span.length()), toSeconds(span.end - unit.since));
        unit.longestSpell = std::max(spell, unit.carriedSeconds > 0 ? unit.longestSpell : 0);
        double left = spell + unit.carriedSeconds;
        for (auto held = m_held.rbegin(); held != m_held.rend() && held->span.begin >= unit.since && left > 0; ++held) {
            const double seconds = toSeconds(held->span.length());
            const double taken = std::min(left, (1 - held->shares[place]) * seconds);
            held->shares[place] = std::min(held->shares[place] + taken / seconds, 1.0);
            left -= taken;
        }
        unit.carriedSeconds = std::min(left, unit.longestSpell);
        if (booked[place] > 0)
            unit.since = span.begin;
    }
}

std::optional<LateShares::Interval> LateShares::take(Timestamp deadline)
{
    if (m_held.empty())
        return std::nullopt;
    const Timestamp end = m_held.front().span.end;
    const std::vector<double>& shares = m_held.front().shares;
    for (std::size_t place = 0; end > deadline && place < m_units.size(); ++place) {
        if (m_units[place].since < end && (place >= shares.size() || shares[place] < 1))
            return std::nullopt;
    }
    Interval oldest = std::move(m_held.front());
    m_held.pop_front();
    return oldest;
}

} // namespace countertop
