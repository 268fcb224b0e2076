#pragma once

#include "acquisition/core/EventRequests.h"
#include "acquisition/core/Time.h"
#include "acquisition/sources/cpu/perf/PerfOpen.h"
#include "acquisition/sources/cpu/stacks/UnwoundProcessor.h"

#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace countertop {

/// Executable memory of a process.
struct CodeMapping {
    std::uint64_t begin = 0;
    std::uint64_t end = 0;
    std::uint64_t fileOffset = 0;
    std::string path;
    // The kernel tells one of these two.
    std::string buildId;
    std::uint64_t inode = 0;
};

/// One record of a sampling event.
struct TaskRecord {
    struct Sampled {
        bool isInKernel = false;
        std::uint64_t address = 0;
        std::optional<UnwoundProcessor::Registers> registers; ///< Of user mode; none for a 32-bit program.
        std::vector<std::byte> stack;                         ///< From the stack pointer up.
    };
    struct Renamed {
        std::string name;
        bool isByExec = false;
    };
    struct Forked {
        ProcessId parent{};
        ThreadId parentThread{};
    };
    struct Exited {};
    struct Throttled {};
    struct Lost {
        std::uint64_t count = 0;
        Timestamp since;
        bool mayHoldMappings = true;
    };

    Timestamp time;
    ProcessId process{};
    ThreadId thread{};
    std::variant<CodeMapping, Sampled, Renamed, Forked, Exited, Throttled, Lost> content;

    /// What the event must ask for, as PERF_SAMPLE_ bits.
    static std::uint64_t sampleType();
    /// Of a whole record with its header. Nothing if it is of another type, or cut short.
    static std::optional<TaskRecord> decode(std::span<const std::byte> bytes);
};

/// Those that a /proc/PID/maps lists.
std::vector<CodeMapping> codeMappingsIn(std::string_view maps);
/// In small letters.
std::string buildIdText(std::span<const std::byte> bytes);

} // namespace countertop
