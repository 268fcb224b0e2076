#pragma once

#include "acquisition/core/EventRequests.h"
#include "acquisition/core/Stack.h"
#include "acquisition/sources/cpu/stacks/AddressRanges.h"

namespace countertop {

/// The names that a JIT or Python gives to its code in /tmp/perf-PID.map.
class PerfMap {
public:
    /// Takes in the lines that have been added. A file that was last written before `born` is an earlier process's.
    void catchUp(ProcessId process, Timestamp born);
    /// Null if it has no name.
    const StackFunction* functionAt(std::uint64_t address) const { return m_functions.find(address); }

    static constexpr auto pythonModule = "[python]";

private:
    void addLine(std::string_view line);

    AddressRanges<StackFunction> m_functions;
    std::int64_t m_readBytes = 0;
    std::string m_unended;
};

} // namespace countertop
