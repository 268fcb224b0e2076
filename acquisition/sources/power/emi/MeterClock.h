#pragma once

#include "acquisition/core/Time.h"

namespace countertop {

/// Lays a meter's intervals end to end on our clock, each with its own length, so that a late read changes no watts.
class MeterClock {
public:
    /// Starts from a reading that was taken within `doubt` before `now`, or at an unknown time before it.
    void tie(Timestamp now, std::optional<Duration> doubt);

    /// Places the interval up to a reading that is new since the read `sinceLastRead` ago. Gives nothing if the meter's
    /// clock has jumped; it must then be tied again.
    std::optional<TimeRange> place(Duration length, Timestamp now, Duration sinceLastRead);

    /// Whether the age of the reading that it was tied to is known.
    bool isSettled() const { return m_doubt.has_value(); }

private:
    Timestamp m_end;
    std::optional<Duration> m_doubt;
};

} // namespace countertop
