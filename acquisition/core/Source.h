#pragma once

#include "acquisition/core/Phrase.h"

#include <cstdint>
#include <optional>

namespace countertop {

/// The plots of the default dashboard, in order. A source names the one that it would fill.
enum class Topic : std::uint8_t { Power, GpuLoad, CpuLoad, CpuEvents, Other };

struct Problem {
    Phrase reason;
    Phrase remedy;
    bool yieldsToRoot = false; ///< It is a matter of permission, so Unlock is a remedy too.

    bool operator==(const Problem&) const = default;
};

/// One collector's hardware.
struct Source {
    std::string id;
    Phrase name;
    Topic topic = Topic::Other;
    std::optional<Problem> problem; ///< Set when it gives no counters.
    std::string host;               ///< Empty on the first machine.

    bool operator==(const Source&) const = default;
};

struct GpuModel {
    std::string name;
    bool isDiscrete = false;

    bool operator==(const GpuModel&) const = default;
};

/// What changes a machine's power and speed while its work stays the same. Empty is unknown.
struct Conditions {
    std::string governor;
    std::optional<bool> isOnMains;

    bool operator==(const Conditions&) const = default;
};

/// What was measured. Empty text is unknown.
struct Machine {
    std::string hostName;
    std::string model;
    std::string cpu;
    std::string system;
    std::optional<int> cpuCount;
    std::optional<std::int64_t> memoryBytes;
    bool simulated = false;
    std::vector<GpuModel> gpus;
    Conditions conditions; ///< As of the latest discovery.

    bool operator==(const Machine&) const = default;
};

} // namespace countertop
