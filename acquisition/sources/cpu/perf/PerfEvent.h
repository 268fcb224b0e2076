#pragma once

#include "acquisition/core/Counter.h"
#include "acquisition/sources/cpu/perf/EventSpelling.h"
#include "acquisition/sources/cpu/perf/PerfOpen.h"

namespace countertop {

/// What one PMU adds to an event. A hybrid CPU has a PMU for each type of core.
struct PmuShare {
    PerfEventCode code;
    std::vector<int> cpus; ///< Empty for all.
    std::string pmu;       ///< Its name in sysfs, where that is known.
    /// Its count is dropped. It tells a process's time on other cores from time spent waiting for a counter.
    bool isOnlyTimed = false;
};

/// One way to ask the kernel for an event.
struct PerfEncoding {
    std::vector<PmuShare> shares;
    bool needsCpu = false; ///< It cannot follow a process.
};

/// What an id means, before anything is opened.
struct PerfEvent {
    enum class Origin : std::uint8_t {
        Software,
        Tracepoint,
        Core,   ///< It needs one of the CPU's counters.
        Device, ///< Any other PMU.
    };
    enum class Modes : std::uint8_t {
        Separable,
        KernelOnly,  ///< Without the kernel it would open, and read 0 for ever.
        Inseparable, ///< It counts both, whatever is asked.
    };

    Counter counter;
    Origin origin = Origin::Core;
    Modes modes = Modes::Separable;
    std::vector<PerfEncoding> encodings; ///< The first that opens is used.
    double unitsPerStep = 1;
    bool isMachineWide = false; ///< Its PMU serves several CPUs and knows no process.
    std::string genericName;    ///< Of an event that has this name on every CPU.
    std::string family;         ///< Events of one family are scheduled together.
    std::string ratio;          ///< These stay together where the whole family does not fit.
    /// It opens only in a group that this event of its PMU leads, which is the first of its family.
    std::optional<std::uint64_t> leaderConfig;
    EventSpelling spelling;
};

/// An event's counter as a start, under the name that it was asked for.
inline Counter eventCounter(const std::string& event, Phrase description, Phrase group)
{
    return {.id = CounterId(std::string(perfIdPrefix) + event),
            .name = Phrase{"%1", {event}},
            .description = std::move(description),
            .group = std::move(group),
            .kind = Kind::Amount,
            .role = Role::CpuEvent};
}

} // namespace countertop
