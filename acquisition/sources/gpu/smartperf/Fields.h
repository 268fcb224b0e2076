#pragma once

#include "acquisition/core/Counter.h"
#include "acquisition/sensors/Sensor.h"

#include <array>

// The keys that OpenHarmony's SP_daemon prints and writes, in its releases 5.0.2 to 6.1.

namespace countertop::smartperf {

/// In the order of gpu_counter.csv, after its startTime and duration.
inline constexpr std::array<std::string_view, 13> gpuColumns{"gpuActive",
                                                             "drawCalls",
                                                             "primitives",
                                                             "vertexCounts",
                                                             "totalInstruments",
                                                             "gpuLoadPercentage",
                                                             "vertexLoadPercentage",
                                                             "fragmentLoadPercentage",
                                                             "computeLoadPercentage",
                                                             "textureLoadPercentage",
                                                             "memoryReadBandwidth",
                                                             "memoryWriteBandwidth",
                                                             "memoryBandwidthPercentage"};

/// The column of each number in a window of gpuCounterData.
inline constexpr std::array<std::size_t, 12> realtimeColumns{0, 1, 2, 3, 4, 10, 11, 5, 6, 7, 8, 9};

// The daemon has no such keys; they are worked out from those that it has.
inline constexpr std::string_view powerKey = "power";
inline constexpr std::string_view longestFrameKey = "longestFrame";

struct Field {
    Counter counter;
    Scale scale;

    /// In base units; none for what is no number, or one that the daemon prints when it could read nothing.
    std::optional<double> valueOf(std::string_view text) const;
};

CounterId idOf(std::string_view key);
std::optional<Field> knownField(std::string_view key);
/// For a number whose meaning we do not know.
Field plainField(std::string_view key);
/// One of each kind, with CPU 0 for all CPUs.
std::vector<std::string> usualKeys();

std::optional<double> parseFigure(std::string_view text);

} // namespace countertop::smartperf
