#pragma once

#include "acquisition/sources/cpu/perf/PerfOpen.h"

#include <optional>
#include <string>
#include <vector>

// libpfm4's tables of the CPU that this runs on. The first call loads the library. Without it there are no events.

namespace countertop {

struct LibpfmEvent {
    std::string name; ///< With "PMU::" in front where another PMU's event has the same.
    std::string description;
    std::string pmuDescription;
};

struct LibpfmOption {
    enum class Type : std::uint8_t { Mask, Flag, Number };

    std::string name;
    std::string description;
    Type type = Type::Mask;
};

std::vector<LibpfmEvent> libpfmEvents();
std::optional<LibpfmEvent> findLibpfmEvent(const std::string& name);

/// Its masks, then those modifiers that reach the hardware.
std::vector<LibpfmOption> libpfmOptionsOf(const std::string& name);

/// Of "EVENT:MASK:MODIFIER=1", for user and kernel mode.
std::optional<PerfEventCode> encodeWithLibpfm(const std::string& text);

} // namespace countertop
