#pragma once

#include "acquisition/core/EventRequests.h"
#include "acquisition/sources/cpu/netburst/Processor.h"
#include "acquisition/sources/cpu/netburst/Seating.h"

#include <functional>

namespace countertop::netburst {

struct Admission {
    std::vector<EventSetup> setups; ///< They can be counted together, and all go the same way to the hardware.
    std::vector<Refusal> refusals;
};

/// Whether the way to the hardware that an event asks for is open: the registers that others hold, or why it is not.
using PathState = std::variant<BusyRegisters, Problem>;
using PathCheck = std::function<PathState(const EventSetup&)>;

/// Of two wishes that do not fit together, the later is refused.
Admission admit(const Wishes& wishes, const Processor& processor, const PathCheck& checkPath);

} // namespace countertop::netburst
