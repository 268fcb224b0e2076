#pragma once

#include "models/dashboard/Threshold.h"
#include "models/session/Session.h"

namespace countertop {

/// Follows one threshold through a growing session. A gap breaks the time for which it has held. Once met, it is met
/// again only after the counter has been on the other side for as long as it must hold, and for at least `leastQuiet`.
class ThresholdWatch {
public:
    explicit ThresholdWatch(Threshold threshold);

    const Threshold& threshold() const { return m_threshold; }

    /// The moments at which it has been met since the last call.
    std::vector<Timestamp> advance(const Session& session, Duration leastQuiet = 1s);
    /// What came before is not looked at.
    void skipTo(Timestamp time) { m_seenUntil = std::max(m_seenUntil, time); }

private:
    Threshold m_threshold;
    Timestamp m_seenUntil = Timestamp::min();
    Timestamp m_onThisSideSince;
    bool m_isBeyond = false;
    bool m_isArmed = true;
};

} // namespace countertop
