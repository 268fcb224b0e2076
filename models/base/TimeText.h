#pragma once

#include "acquisition/core/Time.h"

#include <QDateTime>

namespace countertop {

/// A length of time in a few characters: "250 ms", "12.5 s", "3 min 20 s", "2 h 5 min".
QString formatLength(Duration length);

/// A point on the timeline, with the digits that `resolution` calls for: "0:07", "1:05.25", "2:00:00".
QString formatClock(Duration sinceStart, Duration resolution);

/// Reads what formatClock() writes, and lengths such as "250ms" or "12.5".
std::optional<Duration> parseClock(const QString& text);

QDateTime toDateTime(WallTime time);

} // namespace countertop
