#include "acquisition/sources/gpu/nvidia/NvmlSensor.h"

#include "acquisition/sensors/Sensor.h"

#include <cmath>

namespace countertop {

NvmlSensor::NvmlSensor(std::shared_ptr<NvmlConnection> connection, NvmlReading reading)
    : m_connection(std::move(connection))
    , m_reading(std::move(reading))
{
}

void NvmlSensor::select(const Wanted& wanted)
{
    m_lastJoules.reset();
    if (!wantsAny(wanted))
        m_use.reset();
    else if (!m_use)
        m_use.emplace(m_connection, m_reading.counter.role == Role::GpuLoad);
}

void NvmlSensor::sample(Timestamp now, SampleSink& out)
{
    if (!m_use)
        return;
    const Counter& counter = m_reading.counter;
    const auto [figure, isAsleep] = m_use->ask(m_reading.query, now);
    const bool isZero = isAsleep && (counter.role == Role::GpuLoad || counter.role == Role::GpuPartLoad ||
                                     counter.role == Role::DiscreteGpuPower);
    if (counter.kind == Kind::Amount)
        sampleEnergy(now, figure, out);
    const std::optional<double> level = counter.kind == Kind::Level ? figure : std::nullopt;
    out.level(0, now, isZero ? 0 : level);
}

Duration NvmlSensor::shortestPeriod() const
{
    if (m_reading.counter.limitOf)
        return limitPeriod;
    return m_reading.counter.isState() ? 250ms : sensorPeriod;
}

/// The counter moves in steps, whose time is known only to within a read. A sample begins and ends with one, and is so
/// long that this doubt is a small part of it.
void NvmlSensor::sampleEnergy(Timestamp now, std::optional<double> joules, SampleSink& out)
{
    constexpr Duration usualStep = 100ms;
    constexpr Duration longestStep = 1s;
    constexpr int doubtsInSample = 7;
    const Duration doubt = std::min(out.interval().value_or(usualStep), usualStep);
    const Duration shortest = doubtsInSample * std::max(doubt, sensorPeriod) - doubt / 2;

    const bool isFirst = joules && !m_lastJoules;
    if (joules && joules != m_lastJoules) {
        m_lastJoules = joules;
        m_lastEnergyStep = now;
    }
    // A board that answers draws power, so a counter that stands still has failed.
    const bool hasFailed = !joules || now - m_lastEnergyStep >= longestStep;
    const bool isLongEnough = m_lastEnergyStep - m_sampleBegin >= shortest;
    if (m_lastJoules && m_lastEnergyStep > m_sampleBegin && (isFirst || hasFailed || isLongEnough || !out.interval())) {
        if (!isLongEnough && joules)
            out.joinToPrevious();
        m_sampleBegin = m_lastEnergyStep;
        out.total(0, m_lastEnergyStep, std::llround(*m_lastJoules * 1e3), {.stepsPerUnit = 1e3});
    }
    if (hasFailed) {
        out.total(0, now, std::nullopt);
        m_lastJoules = joules;
        // The next step only starts the clock.
        m_sampleBegin = now - shortest;
        m_lastEnergyStep = std::min(m_lastEnergyStep, m_sampleBegin);
    }
}

} // namespace countertop
