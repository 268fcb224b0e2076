#pragma once

#include "acquisition/sources/cpu/perf/Libpfm.h"
#include "acquisition/sources/cpu/perf/PerfEvent.h"

// Events under the names of the CPU's maker, which libpfm4 knows.

namespace countertop {

struct VendorEvent {
    Counter counter;
    PerfEventCode code;
};

Counter vendorCounterOf(const LibpfmEvent& event);

/// Nothing if libpfm4 has no event of that name.
std::optional<PerfResult<VendorEvent>> findVendorEvent(const EventSpelling& spelling);

/// The highest value that a modifier takes after "EVENT:MASK"; nothing if it takes none there.
std::optional<std::uint64_t> highestVendorValue(const std::string& event, const std::string& modifier);

} // namespace countertop
