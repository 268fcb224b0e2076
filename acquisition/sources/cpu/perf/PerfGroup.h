#pragma once

#include "acquisition/core/RunningTotal.h"
#include "acquisition/sources/cpu/perf/PerfOpen.h"

#include <span>
#include <vector>

namespace countertop {

/// Whether events had to take turns. They also miss a moment whenever the kernel rearranges its counters.
constexpr bool hasTakenTurns(std::uint64_t enabledNanoseconds, std::uint64_t runningNanoseconds)
{
    return runningNanoseconds < enabledNanoseconds - enabledNanoseconds / 1000;
}

/// Turns successive reads of one group on one CPU into counts.
class PerfGroupDecoder {
public:
    enum class Outcome : std::uint8_t {
        Counted,
        Estimated, ///< It took turns with other groups.
        Unknown,   ///< A first read, or the group never got its turn on the hardware.
        Stopped,   ///< The kernel has given the group up, as it does when the CPU goes offline.
    };

    /// A read holds these, then one count for each event.
    static constexpr std::size_t headerWords = 3;

    explicit PerfGroupDecoder(std::size_t eventCount);

    /// Adds each event's count since the previous read to `sums`, scaled up if it ran for part of that time.
    Outcome decode(Timestamp now, std::span<const std::uint64_t> words, std::span<double> sums);

    void forget();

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
    /// Whether they were scaled up on any CPU.
    bool isEstimate() const { return m_isEstimate; }

private:
    struct OnCpu {
        int cpu;
        std::vector<FileDescriptor> files; ///< Empty while it cannot be opened.
        PerfGroupDecoder decoder;
        bool isOffline = false;
        Timestamp nextAttempt;
    };

    void openIfDue(OnCpu& group, Timestamp now);
    void noteFailure(OnCpu& group, int error, Timestamp now);
    bool addCounts(OnCpu& group, Timestamp now);

    std::vector<PerfEventCode> m_events;
    std::vector<OnCpu> m_groups;
    std::vector<std::uint64_t> m_words;
    std::vector<double> m_sums;
    std::optional<Timestamp> m_lastRead;
    bool m_isEstimate = false;
    bool m_hasWarned = false;
};

} // namespace countertop
