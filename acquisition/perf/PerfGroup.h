#pragma once

#include "acquisition/core/RunningTotal.h"
#include "acquisition/linux/FileDescriptor.h"
#include "acquisition/perf/PerfEvents.h"

#include <span>

namespace countertop {

/// Counts on one CPU, for every process, user and kernel. Sets errno if it fails.
FileDescriptor openPerfEvent(PerfEventCode code, int cpu, const FileDescriptor& leader = {});

/// Turns successive reads of one group on one CPU into counts.
class PerfGroupDecoder {
public:
    enum class Outcome : std::uint8_t {
        Counted,
        Unknown, ///< A first read, or the group never got its turn on the hardware.
        Stopped, ///< The kernel has given the group up, as it does when the CPU goes offline.
    };

    /// A read holds these, then one count for each event.
    static constexpr std::size_t headerWords = 3;

    explicit PerfGroupDecoder(std::size_t eventCount);

    /// Adds each event's count since the previous read to `sums`, scaled up if it ran for part of that time.
    Outcome decode(Timestamp now, std::span<const std::uint64_t> words, std::span<double> sums);

private:
    RunningTotal m_enabled;
    RunningTotal m_running;
    std::vector<RunningTotal> m_counts;
};

/// Events that are counted together on every CPU, and read with one call for each.
class PerfGroup {
public:
    PerfGroup(std::vector<PerfEventCode> events, std::span<const int> cpus);

    /// Fills counts(), and returns the time that they cover if they are known for all online CPUs.
    std::optional<TimeRange> read(Timestamp now);
    std::span<const double> counts() const { return m_sums; }

private:
    struct OnCpu {
        int cpu;
        std::vector<FileDescriptor> files; ///< Empty while it cannot be opened.
        PerfGroupDecoder decoder;
        bool isOffline = false;
        Timestamp nextAttempt;
    };

    void open(OnCpu& group, Timestamp now);
    bool addCounts(OnCpu& group, Timestamp now);

    std::vector<PerfEventCode> m_events;
    std::vector<OnCpu> m_groups;
    std::vector<std::uint64_t> m_words;
    std::vector<double> m_sums;
    std::optional<Timestamp> m_lastRead;
};

} // namespace countertop
