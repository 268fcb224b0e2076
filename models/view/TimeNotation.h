#pragma once

#include "models/session/Session.h"

#include <QString>

#include <optional>

namespace countertop {

/// How a view writes moments, on its ruler, in its fields and in its tables alike.
struct TimeNotation {
    Anchor start;
    bool isTimeOfDay = false; ///< Otherwise they count from the start.

    /// For the edges of a range that long.
    static Duration resolutionFor(Duration length) { return length > 0s && length < 10ms ? Duration(1us) : 1ms; }

    /// With the digits that `resolution` calls for.
    QString text(Timestamp time, Duration resolution) const;
    /// For a ruler: with the date where a day begins, and without seconds between whole minutes.
    QString tickText(Timestamp time, Duration step) const;
    /// Reads text(). A time of day is that of the day on which it lies closest to `near`.
    std::optional<Timestamp> parse(const QString& typed, Timestamp near) const;
    /// The moment from which round times near `time` are counted.
    Timestamp zeroFor(Timestamp time) const;
};

} // namespace countertop
