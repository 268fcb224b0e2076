#pragma once

#include "acquisition/core/Collector.h"
#include "acquisition/linux/SysRoot.h"

// A sensor is one counter behind a driver that may wait for a bus or for firmware. Each is a collector of its own, so
// one that hangs holds up no other.

namespace countertop {

/// No sensor is read more often, whatever the interval: each read wakes a thread.
inline constexpr Duration sensorPeriod = 20ms;

/// Limits and capacities hardly ever change.
inline constexpr Duration limitPeriod = 1s;

using LevelReader = std::function<std::optional<double>()>;

/// Whether a read is allowed now; otherwise it is a gap. An empty one always allows it.
using Gate = std::function<bool()>;

/// The kernel's figure, divided by `stepsPerUnit`. Anything outside `lowest` to `highest` is a gap, and so are the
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

LevelReader numberIn(const SysRoot& root, const std::filesystem::path& file, Scale scale);

/// 100 while the file holds anything but 0.
LevelReader stateIn(const SysRoot& root, const std::filesystem::path& file);

/// 100 while any of them is; unknown if one is and none is 100.
LevelReader anyOf(std::vector<LevelReader> states);

LevelReader gated(LevelReader read, Gate gate);

/// `where` is the file or folder that it reads.
std::unique_ptr<Collector> levelSensor(Counter counter, const std::filesystem::path& where, LevelReader read,
                                       Duration period = sensorPeriod);

std::unique_ptr<Collector> totalSensor(Counter counter, const SysRoot& root, const std::filesystem::path& file,
                                       TotalRules rules, Gate gate = {}, Duration period = sensorPeriod);

/// A part that only says why a source gives nothing.
std::unique_ptr<Collector> unavailableSource(Source source);

} // namespace countertop
