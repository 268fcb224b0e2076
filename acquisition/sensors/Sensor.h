#pragma once

#include "acquisition/core/Collector.h"

#include <limits>

// A sensor is one counter behind a driver that may wait for a bus or for firmware. Each is a collector of its own, so
// one that hangs holds up no other.

namespace countertop {

/// No sensor is read more often, whatever the interval: each read wakes a thread.
inline constexpr Duration sensorPeriod = 20ms;

/// Heat is slow, and a read may run firmware code or wake a drive's controller.
inline constexpr Duration temperaturePeriod = 250ms;
/// Limits and capacities hardly ever change.
inline constexpr Duration limitPeriod = 1s;

using LevelReader = std::function<std::optional<double>()>;

/// Whether a read is allowed now; otherwise it is a gap. An empty one always allows it.
using Gate = std::function<bool()>;

/// A driver's figure, divided by `stepsPerUnit`. Anything outside `lowest` to `highest` is a gap, and so are the
/// values that drivers use for "none".
struct Scale {
    double stepsPerUnit = 1;
    double lowest = -std::numeric_limits<double>::infinity();
    double highest = std::numeric_limits<double>::infinity();

    std::optional<double> apply(std::optional<std::int64_t> steps) const;
};

inline constexpr Scale milliDegrees{1e3, -272.999, 500};
inline constexpr Scale milliDegreesLimit{1e3, 1, 200};
inline constexpr Scale microwatts{1e6, 0, 1e5};
inline constexpr Scale microwattsLimit{1e6, 1e-3, 1e5};
inline constexpr Scale wholePercent{1, 0, 100};
inline constexpr Scale megahertz{1e-6, 0};

/// 100 while any of them is; unknown if one is and none is 100.
LevelReader anyOf(std::vector<LevelReader> states);

LevelReader gated(LevelReader read, Gate gate);

/// `where` is the file or folder that it reads.
std::unique_ptr<Collector> levelSensor(Counter counter, std::string where, LevelReader read,
                                       Duration period = sensorPeriod);

/// A sensor that hands its reading to the sink itself, as counter 0.
using SensorRead = std::function<void(Timestamp, SampleSink&)>;
std::unique_ptr<Collector> customSensor(Counter counter, std::string where, SensorRead read, Duration period);

/// A part that only says why a source gives nothing.
std::unique_ptr<Collector> unavailableSource(Source source);

/// For a Collector::fallback(). `name` is that of a file or a library.
Problem noAnswerFrom(const std::string& name);

} // namespace countertop
