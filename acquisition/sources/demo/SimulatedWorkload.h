#pragma once

#include "acquisition/core/Time.h"

#include <array>

namespace countertop {

/// What the simulated machine is doing at one instant.
struct SimulatedState {
    static constexpr int cpuCount = 16;

    std::array<double, cpuCount> coreLoads{}; ///< In percent, like the other loads.
    double cpuLoad = 0;
    double gpuLoad = 0;
    double packageWatts = 0;
    double packageCapWatts = 0;
    double packageThrottled = 0;
    double packageCelsius = 0;
    double memoryWatts = 0;
    double gpuWatts = 0;
    double wallWatts = 0;
    double cyclesPerSecond = 0;
    double instructionsPerSecond = 0;
    double cacheMissesPerSecond = 0;
    double switchesPerSecond = 0;
    double faultsPerSecond = 0;
    double memoryBytes = 0;

    // Who is behind the loads.
    double compilerCpus = 0;
    double linkerCpus = 0;
    double rendererCpus = 0;
    double rendererGpuShare = 0;
};

/// A developer's workstation that compiles, links, runs a render test and rests, over and over. Power follows load.
SimulatedState simulateWorkload(Duration sinceStart);

} // namespace countertop
