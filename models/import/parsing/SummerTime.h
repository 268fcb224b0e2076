#pragma once

#include "acquisition/core/Time.h"

namespace countertop {

/// Follows a log's local times through the changes of this machine's clocks for summer time.
class SummerTime {
public:
    /// What to add to this time, since 1970 on the local calendar, and to all later ones. A log that runs on through a
    /// change as if there were none is from another zone, and is left alone.
    Duration shiftAt(Duration local);

private:
    void findChangeAfter(Duration utc);

    std::optional<Duration> m_latest;
    Duration m_changeUtc{};
    Duration m_changeLocal = Duration::max(); ///< On the clocks before it.
    Duration m_leap{};
};

} // namespace countertop
