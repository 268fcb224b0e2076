#include "models/dashboard/ThresholdWatch.h"

#include <utility>

namespace countertop {

ThresholdWatch::ThresholdWatch(Threshold threshold)
    : m_threshold(std::move(threshold))
{
}

std::vector<Timestamp> ThresholdWatch::advance(const Session& session, Duration leastQuiet)
{
    const std::optional<CounterIndex> counter = session.catalogue().find(m_threshold.counter);
    if (!counter)
        return {};
    const Series& series = session.series(*counter);
    std::vector<Timestamp> moments;
    for (SampleReader reader(series, {m_seenUntil, Timestamp::max()}); !reader.atEnd(); reader.advance()) {
        const TimeRange span = reader.current().span;
        const double value = plottedValue(series.kind(), reader.current());
        const bool isBeyond =
            m_threshold.side == Threshold::Side::Above ? value > m_threshold.value : value < m_threshold.value;
        if (isBeyond != m_isBeyond || span.begin > m_seenUntil)
            m_onThisSideSince = std::max(span.begin, m_seenUntil);
        m_isBeyond = isBeyond;
        m_seenUntil = span.end;

        const Duration held = span.end - m_onThisSideSince;
        if (!isBeyond && held >= std::max(m_threshold.hold, leastQuiet))
            m_isArmed = true;
        else if (isBeyond && held >= m_threshold.hold && std::exchange(m_isArmed, false))
            moments.push_back(m_onThisSideSince + m_threshold.hold);
    }
    return moments;
}

} // namespace countertop
