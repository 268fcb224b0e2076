#include "acquisition/stream/ValueSeries.h"

#include "acquisition/core/Pause.h"

#include <algorithm>
#include <utility>

namespace countertop {
namespace {

/// The longest that has come twice, so that neither one stall nor a burst of lines sets it.
template <std::size_t Count>
Duration usualOf(std::array<Duration, Count> steps)
{
    std::ranges::sort(steps, std::greater());
    return steps[1] > 0s ? steps[1] : steps[0];
}

} // namespace

void ValueSeries::add(Timestamp now, Kind kind, std::optional<double> value, std::vector<Record>& out)
{
    const std::optional<Timestamp> since = std::exchange(m_namedAt, now);
    const std::optional<Timestamp> broken = std::exchange(m_brokenAt, {});
    const bool hasLostLine = std::exchange(m_hasLostLine, false);
    if (!since)
        return;
    if (*since == now) {
        // A coarse clock gives two lines one time.
        m_carried += kind == Kind::Amount ? value.value_or(0) : 0;
        return;
    }

    // An amount counts from a line that was left out. Where that line's time is lost too, it is taken to have kept
    // step.
    Timestamp begin = *since;
    if (kind == Kind::Amount && broken && *broken > begin && *broken < now)
        begin = *broken;
    else if (kind == Kind::Amount && hasLostLine && m_lastLength > 0s && now - begin > m_lastLength * 3 / 2)
        begin = now - m_lastLength;
    if (const Duration usual = usualOf(m_steps); kind == Kind::Level && usual > 0s && isPause(now - begin, usual))
        begin = now - usual;
    std::ranges::rotate(m_steps, m_steps.end() - 1);
    m_steps.front() = now - *since;
    if (!value || begin != *since) {
        // What was carried accrued before this gap.
        if (m_carried != 0 && m_lastLength > 0s)
            joinCarriedToLast(*since, out);
        m_carried = 0;
    }
    m_lastLength = value ? now - begin : 0s;
    if (value)
        out.push_back({m_counter, false, {{begin, now}, *value + std::exchange(m_carried, 0)}});
}

void ValueSeries::restartAt(Timestamp end)
{
    *this = ValueSeries(m_counter);
    m_namedAt = end;
}

void ValueSeries::noteLostLine(std::optional<Timestamp> time)
{
    if (time)
        m_brokenAt = time;
    else
        m_hasLostLine = true;
}

void ValueSeries::finish(std::vector<Record>& out)
{
    if (m_carried != 0 && m_namedAt)
        joinCarriedToLast(*m_namedAt, out);
}

void ValueSeries::joinCarriedToLast(Timestamp end, std::vector<Record>& out)
{
    out.push_back({m_counter, true, {{end, end + 1ns}, std::exchange(m_carried, 0)}});
}

} // namespace countertop
