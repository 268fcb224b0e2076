#pragma once

#include "acquisition/core/EventRequests.h"

#include <variant>

namespace countertop {

inline constexpr std::string_view perfIdPrefix = "perf/";

template <typename Value>
using PerfResult = std::variant<Value, Problem>;

/// The parts of an id such as "perf/l2_rqsts:miss:u:cpu=3" or "perf/cpu/event=0x3c/k".
struct EventSpelling {
    std::string pmu;                  ///< Only where it is written PMU/TERMS/.
    std::string event;                ///< A name, a raw code, a tracepoint's subsystem, or those terms.
    std::vector<std::string> options; ///< Whatever follows that is none of the modifiers below.
    bool asksForUser = false;
    bool asksForKernel = false;
    std::optional<int> cpu;
    std::optional<ProcessId> process;

    bool isUserOnly() const { return asksForUser && !asksForKernel; }
    bool isKernelOnly() const { return asksForKernel && !asksForUser; }
};

PerfResult<EventSpelling> parseEventId(std::string_view id);

/// Whether this is "u", "k", "uk", or starts as "cpu=N" or "pid=N" does.
bool isCommonModifier(std::string_view word);

/// Names the nearest of `choices` and the common modifiers.
Problem unknownOption(const std::string& event, const std::string& option, std::vector<std::string> choices);

std::vector<std::string> splitSpelling(std::string_view text, char separator);
std::string lowerCaseSpelling(std::string_view text);

/// Decimal, or hexadecimal after "0x".
std::optional<std::uint64_t> parseCodeNumber(std::string_view text);

} // namespace countertop
