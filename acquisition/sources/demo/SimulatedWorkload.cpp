#include "acquisition/sources/demo/SimulatedWorkload.h"

#include <cmath>

namespace countertop {
namespace {

constexpr double cycleSeconds = 48;

double smoothStep(double x)
{
    const double clamped = std::clamp(x, 0.0, 1.0);
    return clamped * clamped * (3 - 2 * clamped);
}

/// From 0 to 1, and always the same for one step of one stream.
double randomAt(int stream, double step)
{
    std::uint64_t bits = static_cast<std::uint64_t>(step) * 0x9E3779B97F4A7C15U + stream * 0xD1B54A32D192ED03U;
    bits = (bits ^ (bits >> 31U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 29U)) * 0x94D049BB133111EBU;
    return static_cast<double>(bits >> 40U) / 0x1p24;
}

/// Drifts between 0 and 1, turning about once a `period`.
double wander(int stream, double seconds, double period)
{
    const double step = std::floor(seconds / period);
    return std::lerp(randomAt(stream, step), randomAt(stream, step + 1), smoothStep(seconds / period - step));
}

/// 1 from `begin` to `end` of each cycle, with soft edges.
double phase(double seconds, double begin, double end)
{
    const double inCycle = std::fmod(seconds, cycleSeconds);
    return smoothStep((inCycle - begin) / 0.4) * smoothStep((end - inCycle) / 0.4);
}

} // namespace

SimulatedState simulateWorkload(Duration sinceStart)
{
    const double t = toSeconds(sinceStart);
    const double compiling = phase(t, 2, 15);
    const double linking = phase(t, 15, 20);
    const double rendering = phase(t, 24, 41);

    SimulatedState state;
    for (int cpu = 0; cpu < SimulatedState::cpuCount; ++cpu) {
        const double background = 0.01 + 0.3 * std::pow(wander(cpu, t, 0.5), 8);
        // The build runs out of files on one core after another.
        const double compiler =
            phase(t, 2 + 0.04 * cpu, 15 - 3 * randomAt(cpu, 0)) * (1 - 0.5 * std::pow(wander(20 + cpu, t, 0.4), 6));
        const double linker = cpu == 5 ? linking : 0;
        const double renderer = cpu % 4 == 2 ? rendering * (0.25 + 0.5 * wander(40 + cpu, t, 1.5)) : 0;
        const double load = 100 * std::min(1.0, background + compiler + linker + renderer);
        state.coreLoads.at(cpu) = load;
        state.cpuLoad += load / SimulatedState::cpuCount;
        const double granted = load / 100 / (background + compiler + linker + renderer);
        state.compilerCpus += granted * compiler;
        state.linkerCpus += granted * linker;
        state.rendererCpus += granted * renderer;
    }

    const double busy = state.cpuLoad / 100;
    // The package boosts for a few seconds, then settles at its long-term limit.
    const double boost = phase(t, 2, 6.5);
    state.rendererGpuShare = rendering * (0.58 + 0.3 * wander(61, t, 2.2) + 0.06 * wander(62, t, 0.25));
    const double gpuBusy = 0.02 + 0.04 * wander(60, t, 0.6) + state.rendererGpuShare;
    state.gpuLoad = 100 * gpuBusy;
    state.packageWatts = 7 + (72 + 34 * boost) * std::pow(busy, 0.72) + 2.5 * wander(63, t, 0.2);
    state.packageCapWatts = boost > 0.01 || state.packageWatts > 82 ? 120 : 82;
    state.packageThrottled = boost < 0.01 && busy > 0.85 ? 100 : 0;
    state.packageCelsius = 38 + 0.42 * state.packageWatts;
    state.memoryWatts = 13 + 13 * busy + 5 * linking + 3 * rendering + 0.8 * wander(64, t, 0.3);
    state.gpuWatts = 11 + 150 * std::pow(gpuBusy, 1.3) + 3 * wander(65, t, 0.2);
    state.wallWatts = (state.packageWatts + state.memoryWatts + state.gpuWatts + 16) / 0.91;

    state.cyclesPerSecond = busy * SimulatedState::cpuCount * (3.6e9 + 0.8e9 * boost);
    state.instructionsPerSecond =
        state.cyclesPerSecond * (0.7 + compiling * (0.5 + 0.4 * wander(66, t, 0.9)) + rendering);
    state.cacheMissesPerSecond = state.instructionsPerSecond * (0.002 + 0.012 * linking + 0.002 * wander(67, t, 0.4));
    state.switchesPerSecond = 900 + 700 * wander(68, t, 0.2) + 9000 * busy * (0.5 + wander(69, t, 0.5)) +
                              rendering * (12000 + 3000 * wander(70, t, 0.3));
    state.faultsPerSecond = 150 + 4000 * std::pow(wander(71, t, 0.3), 6) +
                            compiling * busy * (1.5e5 + 3e5 * std::pow(wander(72, t, 0.35), 2)) +
                            linking * 1.2e5 * wander(73, t, 0.6) + 2.5e5 * phase(t, 24, 25);
    state.memoryBytes = 6.2e9 + 9e9 * busy * (0.6 + 0.4 * wander(74, t, 2)) + 3.5e9 * linking + 1.4e9 * rendering;
    return state;
}

} // namespace countertop
