#pragma once

#include "acquisition/core/Time.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace countertop {

/// Keeps a meter that counts its own time within a few milliseconds of this machine's clock, by stretching that time
/// by up to 0.05 %.
class ClockDrift {
public:
    Duration corrected(Duration length) const { return length + length * m_tenThousandths / 10'000; }

    /// A sample whose corrected time is `told` has arrived at `now`.
    void note(Timestamp told, Timestamp now)
    {
        m_leastLag = std::min(m_leastLag, now - told);
        if (now < m_nextCorrection)
            return;
        const Duration lag = std::exchange(m_leastLag, Duration::max());
        if (m_nextCorrection != Timestamp::min()) {
            m_firstLag = m_firstLag.value_or(lag);
            // This makes up for half of it until the next time.
            m_tenThousandths = std::clamp<std::int64_t>((lag - *m_firstLag) / 2ms, -5, 5);
        }
        m_nextCorrection = now + 10s;
    }

private:
    std::int64_t m_tenThousandths = 0;
    Duration m_leastLag = Duration::max();
    std::optional<Duration> m_firstLag;
    Timestamp m_nextCorrection = Timestamp::min();
};

} // namespace countertop
