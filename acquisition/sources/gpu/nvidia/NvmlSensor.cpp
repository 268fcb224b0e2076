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
    const bool isLoad = counter.role == Role::GpuLoad || counter.role == Role::GpuPartLoad;
    if (counter.kind == Kind::Amount)
        sampleEnergy(now, figure, out);
    else
        out.level(0, now, isLoad && isAsleep ? 0 : figure);
}

Duration NvmlSensor::shortestPeriod() const
{
    if (m_reading.counter.limitOf)
        return limitPeriod;
    return m_reading.counter.isState() ? 250ms : sensorPeriod;
}

void NvmlSensor::sampleEnergy(Timestamp now, std::optional<double> joules, SampleSink& out)
{
    // The counter moves in steps. Closing an interval between two would give zeros and then a spike.
    constexpr Duration longestStep = 1s;
    if (joules && joules == m_lastJoules) {
        // A board that answers draws power, so a counter that stands still has failed.
        if (now - m_lastEnergyStep >= longestStep)
            out.total(0, now, std::nullopt);
        return;
    }
    m_lastJoules = joules;
    m_lastEnergyStep = now;
    out.total(0, now, joules ? std::optional<std::uint64_t>(std::llround(*joules * 1e3)) : std::nullopt,
              {.stepsPerUnit = 1e3});
}

} // namespace countertop
