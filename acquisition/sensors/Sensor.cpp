#include "acquisition/sensors/Sensor.h"

#include <array>
#include <cmath>

namespace countertop {
namespace {

class Sensor final : public Collector {
public:
    Sensor(Counter counter, std::string where, Duration period, SensorRead read)
        : m_counter(std::move(counter))
        , m_where(std::move(where))
        , m_period(m_counter.limitOf ? limitPeriod : period)
        , m_read(std::move(read))
    {
    }

    Discovery discover() override { return {{}, {m_counter}}; }
    void sample(Timestamp now, SampleSink& out) override { m_read(now, out); }
    bool canBlock() const override { return true; }
    Duration shortestPeriod() const override { return m_period; }
    std::string location() const override { return m_where; }

private:
    Counter m_counter;
    std::string m_where;
    Duration m_period;
    SensorRead m_read;
};

class UnavailableSource final : public Finder {
public:
    explicit UnavailableSource(Source source)
        : m_source(std::move(source))
    {
    }

    Discovery discover() override { return {m_source}; }

private:
    Source m_source;
};

} // namespace

std::optional<double> Scale::apply(std::optional<std::int64_t> steps) const
{
    constexpr std::array<std::int64_t, 3> sentinels{INT32_MAX, INT32_MIN, UINT32_MAX};
    if (!steps || std::ranges::count(sentinels, *steps) > 0)
        return std::nullopt;
    // Dividing by a fraction such as 1e-6 would not give a whole number.
    const auto figure = static_cast<double>(*steps);
    const double value = stepsPerUnit < 1 ? figure * std::round(1 / stepsPerUnit) : figure / stepsPerUnit;
    return value >= lowest && value <= highest ? std::optional(value) : std::nullopt;
}

LevelReader anyOf(std::vector<LevelReader> states)
{
    return [all = std::move(states)] {
        std::optional<double> highest = 0;
        for (const LevelReader& read : all) {
            const std::optional<double> state = read();
            if (state > 0)
                return state;
            if (!state)
                highest.reset();
        }
        return highest;
    };
}

LevelReader gated(LevelReader read, Gate gate)
{
    if (!gate)
        return read;
    return [inner = std::move(read), isOpen = std::move(gate)] { return isOpen() ? inner() : std::nullopt; };
}

std::unique_ptr<Collector> levelSensor(Counter counter, std::string where, LevelReader read, Duration period)
{
    return customSensor(
        std::move(counter), std::move(where),
        [inner = std::move(read)](Timestamp now, SampleSink& out) { out.level(0, now, inner()); }, period);
}

std::unique_ptr<Collector> customSensor(Counter counter, std::string where, SensorRead read, Duration period)
{
    return std::make_unique<Sensor>(std::move(counter), std::move(where), period, std::move(read));
}

std::unique_ptr<Collector> unavailableSource(Source source)
{
    return std::make_unique<UnavailableSource>(std::move(source));
}

Problem noAnswerFrom(const std::string& name)
{
    return {Phrase::tr("%1 does not answer.").arg(name),
            Phrase::tr("Its counters appear once it does. If it never does, see the system log, and reload its driver "
                       "or reboot.")};
}

} // namespace countertop
