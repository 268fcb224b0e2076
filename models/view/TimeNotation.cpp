#include "models/view/TimeNotation.h"

#include "models/base/TimeText.h"

#include <QDateTime>

namespace countertop {

QString TimeNotation::text(Timestamp time, Duration resolution) const
{
    if (!isTimeOfDay)
        return formatClock(time - start.time, resolution);
    // Counted from the day before, it always has its hours.
    const QString clock = formatClock(time - zeroFor(time) + 24h, resolution);
    const qsizetype colon = clock.indexOf(':');
    return QString("%1").arg(clock.left(colon).toInt() % 24, 2, 10, QChar('0')) + clock.mid(colon);
}

QString TimeNotation::tickText(Timestamp time, Duration step) const
{
    if (!isTimeOfDay || step < 1min)
        return text(time, step);
    return toDateTime(start.wallTimeAt(time)).toString(step >= 24h || time == zeroFor(time) ? "yyyy-MM-dd" : "hh:mm");
}

std::optional<Timestamp> TimeNotation::parse(const QString& typed, Timestamp near) const
{
    const std::optional<Duration> time = parseClock(isTimeOfDay && typed.count(':') == 1 ? typed + ":00" : typed);
    if (!time || (isTimeOfDay && (!typed.contains(':') || *time > 24h)))
        return std::nullopt;
    if (!isTimeOfDay)
        return start.time + *time;
    const Timestamp sameDay = zeroFor(near) + *time;
    return sameDay - std::chrono::round<std::chrono::days>(sameDay - near);
}

Timestamp TimeNotation::zeroFor(Timestamp time) const
{
    if (!isTimeOfDay)
        return start.time;
    const WallTime local =
        start.wallTimeAt(time) + std::chrono::seconds(toDateTime(start.wallTimeAt(time)).offsetFromUtc());
    return time - (local - std::chrono::floor<std::chrono::days>(local));
}

} // namespace countertop
