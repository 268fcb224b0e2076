#include "acquisition/sources/power/emi/MeterChannel.h"

#include <cmath>
#include <utility>

namespace countertop {
namespace {

constexpr Duration meterTick = 100ns;
constexpr double nanojoulesPerPicowattHour = 3.6;

// 64 bits last for decades, so a fall is never a wrap.
constexpr TotalRules meterRules{.stepsPerUnit = 1e9 / nanojoulesPerPicowattHour, .fastestRate = 5000};

constexpr std::uint64_t longestStandstillTicks = 3s / meterTick;

// Only differences are converted: a meter may count from 1601, which nanoseconds cannot hold.
constexpr std::uint64_t longestStepTicks = 24h / meterTick;

} // namespace

std::optional<Sample> MeterChannel::advance(Timestamp now, std::optional<EmiReading> reading)
{
    const Duration sinceLastRead = now - std::exchange(m_lastRead, now);
    if (!reading || reading->picowattHours == 0) {
        forget();
        return std::nullopt;
    }
    if (!m_previous) {
        startFrom(*reading, now, std::nullopt);
        return std::nullopt;
    }

    const EmiReading previous = *m_previous;
    if (reading->ticks == previous.ticks)
        return std::nullopt;
    if (m_alwaysDraws && reading->picowattHours == previous.picowattHours) {
        m_ticksStoodStill = reading->ticks - previous.ticks;
        return std::nullopt;
    }
    if (breaksTheSeries(previous, *reading)) {
        startFrom(*reading, now, sinceLastRead);
        return std::nullopt;
    }

    const Duration length = meterTick * static_cast<std::int64_t>(reading->ticks - previous.ticks);
    m_previous = reading;
    m_meterTime += length;
    m_ticksStoodStill = 0;
    const std::optional<Increase> increase = m_total.advance(m_meterTime, reading->picowattHours, meterRules);
    const std::optional<TimeRange> span = m_clock.place(length, now, sinceLastRead);
    if (!span)
        startFrom(*reading, now, sinceLastRead);
    if (!increase || !span || span->end <= m_coveredUntil)
        return std::nullopt;

    // Whole nanojoules are stored as integers. After a new tie, an interval can reach back into the one before it.
    const double joules = std::round(static_cast<double>(increase->steps) * nanojoulesPerPicowattHour) / 1e9;
    return split(Kind::Amount, {*span, joules}, {std::exchange(m_coveredUntil, span->end), span->end});
}

bool MeterChannel::breaksTheSeries(const EmiReading& previous, const EmiReading& reading)
{
    // After a fall, the step that regains the old total may be the end of a dip, and not energy.
    if (m_energyBeforeFall && reading.picowattHours >= *m_energyBeforeFall) {
        m_energyBeforeFall.reset();
        return true;
    }
    if (reading.picowattHours < previous.picowattHours)
        m_energyBeforeFall = m_energyBeforeFall.value_or(previous.picowattHours);

    // If the first reading's energy stood still, it is older than its time says.
    if (m_ticksStoodStill > (m_clock.isSettled() ? longestStandstillTicks : 0))
        return true;
    return reading.ticks < previous.ticks || reading.ticks - previous.ticks > longestStepTicks;
}

void MeterChannel::startFrom(const EmiReading& reading, Timestamp now, std::optional<Duration> doubt)
{
    m_previous = reading;
    m_ticksStoodStill = 0;
    m_meterTime = now;
    m_clock.tie(now, doubt);
    m_total.forget();
    m_total.advance(m_meterTime, reading.picowattHours, meterRules);
}

} // namespace countertop
