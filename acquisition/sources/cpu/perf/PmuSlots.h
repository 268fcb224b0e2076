#pragma once

#include "acquisition/sources/cpu/perf/Counting.h"

#include <map>

// What a PMU really gives is found by trying: the NMI watchdog or a hypervisor may hold some of its counters.

namespace countertop {

/// Whether these hardware events would ever run as one group, on each of their PMUs.
bool fitTogether(std::span<const Counting::Member> members);

class PmuSlots {
public:
    /// `general` needs a counter that can count anything. The others, by generic name, may each have one of their own.
    static std::optional<PmuSlots> measure(const Counting::Member& general,
                                           const std::map<std::string, Counting::Member>& others);

    SlotNeed needOf(const std::string& genericName) const;

private:
    std::size_t m_general = 0;
    std::vector<std::string> m_dedicated;
};

} // namespace countertop
