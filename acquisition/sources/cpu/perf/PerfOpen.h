#pragma once

#include "acquisition/platform/linux/FileDescriptor.h"

#include <cstdint>

struct perf_event_attr; // NOLINT(readability-identifier-naming): the kernel's

namespace countertop {

// NOLINTNEXTLINE(performance-enum-size): it holds any thread's number, beside these two
enum class ThreadId : std::int32_t { Any = -1, Calling = 0 };

/// What perf_event_open is asked to count.
struct PerfEventCode {
    std::uint32_t type = 0;
    std::uint64_t config = 0;
    std::uint64_t config1 = 0;
    std::uint64_t config2 = 0;
    bool excludesUser = false;
    bool excludesKernel = false;

    bool operator==(const PerfEventCode&) const = default;
};

/// Where and from when it is counted.
struct PerfTarget {
    enum class Start : std::uint8_t { Now, AtExec, Never };
    static constexpr int anyCpu = -1;

    int cpu = anyCpu;
    ThreadId thread = ThreadId::Any;
    Start start = Start::Now;
    bool isInherited = false; ///< By the threads and processes that `thread` goes on to create.
    bool isPinned = false;    ///< It never takes turns: if it does not fit, a read gives nothing.
};

/// A read of an event for any thread gives its whole group, as PerfGroupDecoder takes it. A read of one thread's gives
/// this, because the kernel fails to read an inherited group while one of its tasks is starting or ending.
struct PerfReading {
    std::uint64_t count = 0;
    std::uint64_t enabledNanoseconds = 0;
    std::uint64_t runningNanoseconds = 0;
};

/// Sets errno if it fails. That is EMFILE also where the rest of the program would be left without descriptors.
FileDescriptor openPerfEvent(const PerfEventCode& code, const PerfTarget& target, const FileDescriptor& leader = {});

/// The same for an event that does more than count. Only the CPU and the thread of `target` matter.
FileDescriptor openPerfEvent(perf_event_attr attributes, const PerfTarget& target, const FileDescriptor& leader = {});
/// Counts on one CPU, for every process.
FileDescriptor openPerfEvent(const PerfEventCode& code, int cpu, const FileDescriptor& leader = {});

/// How many descriptors events may take in all, under the hard limit on open files.
std::uint64_t perfDescriptorAllowance();

/// Logs why selected events will be a gap.
void warnOfUnopenedEvents(int error);

} // namespace countertop
