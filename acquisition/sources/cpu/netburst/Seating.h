#pragma once

#include "acquisition/sources/cpu/netburst/EventSetup.h"

#include <set>

namespace countertop::netburst {

/// Where an event is counted.
struct Seat {
    int counter = 0;
    const Escr* escr = nullptr;
};

/// The registers that are somebody else's.
using BusyRegisters = std::set<Address>;

/// A seat for each setup whenever there are enough; otherwise the problem names a smallest set that does not fit.
std::variant<std::vector<Seat>, Problem> findSeats(std::span<const EventSetup> setups, const BusyRegisters& busy = {});

/// Why these cannot be counted in one measurement. Those that go through perf can take turns.
std::optional<Problem> findConflict(std::span<const EventSetup> setups, const BusyRegisters& busy = {});

} // namespace countertop::netburst
