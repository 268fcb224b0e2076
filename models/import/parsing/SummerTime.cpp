#include "models/import/parsing/SummerTime.h"

#include "models/import/parsing/LogTime.h"

#include <QTimeZone>

#include <utility>

namespace countertop {

Duration SummerTime::shiftAt(Duration local)
{
    if (!m_latest)
        findChangeAfter(wallTimeOf({local, LogClock::Local}).time_since_epoch());
    const Duration step = local - std::exchange(m_latest, local).value_or(local);

    Duration shift{};
    // Rows of several devices may be a little out of order.
    const auto repeatsAnHour = [&] {
        return m_leap < 0s && shift == 0s && step < -5s && local >= m_changeLocal + m_leap;
    };
    while (local >= m_changeLocal || repeatsAnHour()) {
        if (local >= m_changeLocal && (step < std::chrono::abs(m_leap) || local < m_changeLocal + m_leap)) {
            m_changeLocal = Duration::max();
            m_leap = {};
        } else {
            shift -= m_leap;
            findChangeAfter(m_changeUtc);
        }
    }
    return shift;
}

void SummerTime::findChangeAfter(Duration utc)
{
    const QTimeZone zone = QTimeZone::systemTimeZone();
    const QDateTime from = QDateTime::fromSecsSinceEpoch(utc / 1s).toUTC();
    const QTimeZone::OffsetData next = zone.nextTransition(from);
    const Duration before = zone.offsetFromUtc(from) * 1s;
    const bool isComing = next.atUtc.isValid();
    m_changeUtc = std::chrono::seconds(isComing ? next.atUtc.toSecsSinceEpoch() : 0);
    m_changeLocal = isComing ? m_changeUtc + before : Duration::max();
    m_leap = isComing ? next.offsetFromUtc * 1s - before : 0s;
}

} // namespace countertop
