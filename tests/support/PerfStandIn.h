#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <vector>

// A kernel with PMUs, behind perf_event_open(), read() and close(). It follows perf_event_open(2).

namespace countertop::test {

struct StandInPmu {
    std::uint32_t type = 4;
    std::vector<int> cpus;
    int counters = 4;
    int heldByWatchdog = 0; ///< The kernel overlooks these when it checks a group.
    bool hasCycleCounter = false;
    bool isCore = true;
    bool hasSlots = false;                 ///< Intel's, which leads its top-down metrics. None of them takes a counter.
    std::map<std::uint64_t, double> rates; ///< By config, for those that do not happen once a microsecond.
};

struct StandInKernel {
    std::vector<StandInPmu> pmus;
    bool takesPmuInConfig = true; ///< Arm's did not before Linux 6.6.
};

struct StandInEvent {
    std::uint32_t type = 0;
    std::uint64_t config = 0;
    std::uint64_t config1 = 0;
    bool excludesUser = false;
    bool excludesKernel = false;
    int cpu = -1;
    int thread = -1;
    int leader = -1; ///< Its own descriptor if it leads.
};

/// It stands in for as long as it lives.
class PerfStandIn {
public:
    explicit PerfStandIn(StandInKernel hardware);
    PerfStandIn(const PerfStandIn&) = delete;
    PerfStandIn& operator=(const PerfStandIn&) = delete;
    ~PerfStandIn();

    /// Every event happens once a microsecond, whether it is being counted or not. Groups share the counters evenly.
    void run(int cpu, std::chrono::microseconds time, int thread = -1) const;
    /// Another program pins all counters.
    void setStarved(bool isStarved) const;
    void setOnline(int cpu, bool isOnline) const;

    std::vector<StandInEvent> openEvents() const;
    int openings() const;
};

} // namespace countertop::test
