#pragma once

#include "acquisition/sources/cpu/netburst/EventSetup.h"

namespace countertop::netburst {

/// Reads an id in libpfm4's spelling, such as "perf/instr_retired:NBOGUSNTAG:u". A remedy names the nearest valid
/// choice.
std::variant<EventSetup, Problem> parseEvent(std::string_view id);

/// The event that an id names, whatever follows it; null if it is none of these.
const Event* eventNamedBy(std::string_view id);

/// Whether it is a CPU event with the flag ":msr", be the rest valid or not.
bool asksForMsr(std::string_view id);

} // namespace countertop::netburst
