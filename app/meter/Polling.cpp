#include "app/meter/Polling.h"

#include <thread>
#include <utility>

namespace countertop {

void pollCounters(std::span<const Counter> counters, Duration period, const std::function<MeterStream::Values()>& read)
{
    MeterStream stream(counters);
    for (Timestamp due = BootClock::now();;) {
        const MeterStream::Values values = read();
        stream.write(BootClock::now(), values);
        stream.flush();
        due = std::max(due + period, BootClock::now());
        std::this_thread::sleep_for(due - BootClock::now());
    }
}

void pollMeter(const MeterSpec& spec, const std::string& name, Duration period,
               const std::function<MeterReading()>& read)
{
    MeterReading reading = read();
    std::vector<Counter> counters;
    std::vector<const std::optional<double>*> figures;
    for (const auto& [unit, figure] :
         {std::pair(Unit::Watt, &reading.watts), {Unit::Volt, &reading.volts}, {Unit::Ampere, &reading.amperes}}) {
        if (unit != Unit::Watt && !figure->has_value())
            continue;
        counters.emplace_back(meterCounter(spec.kind().key, name, unit)).window = period;
        figures.push_back(figure);
    }
    counters.front().role = Role::InputPower;

    pollCounters(counters, period, [&, isFirst = true]() mutable {
        if (!std::exchange(isFirst, false))
            reading = read();
        MeterStream::Values values;
        for (const Counter& counter : counters)
            values.emplace_back(counter.id, *figures[values.size()]);
        return values;
    });
}

} // namespace countertop
