#pragma once

#include "acquisition/core/RunningTotal.h"
#include "acquisition/core/Sample.h"
#include "acquisition/sources/power/emi/EmiProtocol.h"
#include "acquisition/sources/power/emi/MeterClock.h"

namespace countertop {

/// Turns the readings of one channel into joules on our clock.
class MeterChannel {
public:
    /// A processor or a whole machine never draws 0 W, so its sample ends only when its energy has moved.
    explicit MeterChannel(bool alwaysDraws)
        : m_alwaysDraws(alwaysDraws)
    {
    }

    /// No reading is a gap, and so is a total of 0, which is what a channel without a meter behind it says.
    std::optional<Sample> advance(Timestamp now, std::optional<EmiReading> reading);

    void forget() { m_previous.reset(); }

private:
    bool breaksTheSeries(const EmiReading& previous, const EmiReading& reading);
    void startFrom(const EmiReading& reading, Timestamp now, std::optional<Duration> doubt);

    bool m_alwaysDraws;
    std::optional<EmiReading> m_previous;
    RunningTotal m_total;
    MeterClock m_clock;
    Timestamp m_meterTime; ///< Of the previous reading, by the meter's clock.
    Timestamp m_lastRead;
    Timestamp m_coveredUntil = Timestamp::min();
    std::uint64_t m_ticksStoodStill = 0;
    std::optional<std::uint64_t> m_energyBeforeFall;
};

} // namespace countertop
