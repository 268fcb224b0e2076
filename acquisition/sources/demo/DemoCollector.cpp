#include "acquisition/sources/demo/DemoCollector.h"

#include "acquisition/core/Headlines.h"

#include <cmath>
#include <utility>

namespace countertop {
namespace {

Counter simulatedMeter(const char* id, Phrase name, Role role)
{
    return {CounterId(id), std::move(name), {}, Phrase::tr("Meters"), Kind::Amount, Unit::Joule, role};
}

Counter simulatedEvent(const char* id, Phrase name, std::vector<std::string> sets = {})
{
    Counter event{CounterId(id), std::move(name), {}, Phrase::tr("CPU events"), Kind::Amount,
                  Unit::Count,   Role::CpuEvent};
    event.sets = std::move(sets);
    return event;
}

} // namespace

Machine DemoCollector::machine()
{
    return {.hostName = "simulated",
            .model = "Simulated workstation",
            .cpuCount = SimulatedState::cpuCount,
            .memoryBytes = 32'000'000'000,
            .simulated = true};
}

Discovery DemoCollector::discover()
{
    using State = SimulatedState;
    Discovery found{{"demo", Phrase::tr("Simulated machine")}, {}};
    const auto offer = [&](Counter counter, auto plottedValue) {
        const bool isWhole = counter.unit == Unit::Count || counter.unit == Unit::Byte;
        const double finest = counter.unit == Unit::Joule ? 1e6 : 10;
        m_signals.push_back({plottedValue, counter.kind, isWhole ? 1 : finest});
        counter.description = Phrase::tr("Simulated: this figure is made up, and no hardware is read.");
        found.counters.push_back(std::move(counter));
    };

    offer(simulatedMeter("demo/wall", Phrase::tr("Wall socket"), Role::PlatformPower), &State::wallWatts);
    const Counter package = simulatedMeter("demo/package", Phrase::tr("CPU package"), Role::CpuPower);
    offer(package, &State::packageWatts);
    offer(limitFor(package, "cap", Phrase::tr("CPU power cap"), {}), &State::packageCapWatts);
    offer({CounterId("demo/throttled"),
           Phrase::tr("Power cap: CPU"),
           {},
           Phrase::tr("Throttling"),
           Kind::Level,
           Unit::Percent,
           Role::Throttle},
          &State::packageThrottled);
    offer({CounterId("demo/temperature"),
           Phrase::tr("%1 temperature").arg("CPU"),
           {},
           Phrase::tr("Temperatures"),
           Kind::Level,
           Unit::Celsius,
           Role::CpuTemperature},
          &State::packageCelsius);
    offer(simulatedMeter("demo/board", Phrase::tr("Graphics board"), Role::DiscreteGpuPower), &State::gpuWatts);
    offer(simulatedMeter("demo/dram", Phrase::tr("Memory modules"), Role::DramPower), &State::memoryWatts);
    offer({CounterId("demo/gpu-load"),
           Phrase::tr("Graphics engine"),
           {},
           Phrase::tr("GPU"),
           Kind::Level,
           Unit::Percent,
           Role::GpuLoad},
          &State::gpuLoad);
    offer(cpuLoadCounter(), &State::cpuLoad);
    for (int cpu = 0; cpu < State::cpuCount; ++cpu)
        offer(coreLoadCounter(cpu), [cpu](const State& state) { return state.coreLoads.at(cpu); });
    offer(simulatedEvent("perf/instructions", Phrase::tr("Instructions"), {"ipc"}), &State::instructionsPerSecond);
    offer(simulatedEvent("perf/cycles", Phrase::tr("Cycles"), {"ipc"}), &State::cyclesPerSecond);
    offer(simulatedEvent("perf/cache-misses", Phrase::tr("Cache misses")), &State::cacheMissesPerSecond);
    offer(simulatedEvent("perf/context-switches", Phrase::tr("Context switches")), &State::switchesPerSecond);
    offer(simulatedEvent("perf/page-faults", Phrase::tr("Page faults")), &State::faultsPerSecond);
    offer({CounterId("memory/used"), Phrase::tr("Memory used"), {}, Phrase::tr("Memory"), Kind::Level, Unit::Byte},
          &State::memoryBytes);
    return found;
}

void DemoCollector::select(const Wanted& /*wanted*/)
{
    m_lastRead.reset();
}

void DemoCollector::sample(Timestamp now, SampleSink& out)
{
    const Timestamp start = m_start.value_or(now);
    m_start = start;
    const TimeRange span{std::exchange(m_lastRead, now).value_or(now), now};
    if (span.isEmpty())
        return;

    // A long interval averages the workload over its length, as a real counter does.
    const std::int64_t looks = std::clamp<std::int64_t>(span.length() / 100ms, 1, 200);
    for (std::int64_t look = 0; look < looks; ++look) {
        const SimulatedState state =
            simulateWorkload(span.begin - start + span.length() * (2 * look + 1) / (2 * looks));
        for (Signal& signal : m_signals)
            signal.sum += signal.plottedValue(state);
    }
    for (std::size_t counter = 0; counter < m_signals.size(); ++counter) {
        Signal& signal = m_signals[counter];
        const double mean = std::exchange(signal.sum, 0) / static_cast<double>(looks);
        const double value = signal.kind == Kind::Amount ? mean * toSeconds(span.length()) : mean;
        out.add(counter, {span, std::round(value * signal.stepsPerUnit) / signal.stepsPerUnit});
    }
}

} // namespace countertop
