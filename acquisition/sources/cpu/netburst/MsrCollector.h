#pragma once

#include "acquisition/core/Collector.h"
#include "acquisition/sources/cpu/netburst/RegisterLoan.h"

#include <condition_variable>
#include <thread>

namespace countertop::netburst {

/// At 15 counts a clock and 3.8 GHz, 40 bits wrap in 19 s, which is less than the longest interval.
struct WrapWatch {
    Duration period = 4s;         ///< A thread reads the counters whenever nothing else has for this long.
    Duration longestUnread = 18s; ///< After more, as in a stopped process, a wrap may have been missed.
};

/// Counts by programming the registers of every core itself. Each change of the selection starts all counters afresh.
class MsrCollector final : public Collector {
public:
    /// `setups` are valid on this machine, and fit together.
    MsrCollector(std::vector<MsrDevice> devices, std::vector<EventSetup> setups, std::string layout, WrapWatch watch);
    ~MsrCollector() override;

    Discovery discover() override;
    void select(const Wanted& wanted) override;
    void sample(Timestamp now, SampleSink& out) override;
    std::string location() const override;

private:
    /// Of one programmed event, over all cores, since the last sample.
    struct Accrued {
        std::uint64_t count = 0;
        bool hasOverflowed = false;
    };

    void start(Timestamp now);
    void readCounts();
    void readOverflowFlags();
    void watchForWraps();

    const std::vector<MsrDevice> m_devices;
    const std::vector<EventSetup> m_setups;
    const std::string m_layout;
    const WrapWatch m_watch;
    const int m_generation;

    // RegisterLoan::mutex() guards the rest.
    std::vector<EventSetup> m_programmed;
    std::vector<std::pair<std::size_t, std::size_t>> m_outputs; ///< A wanted counter, and what is programmed for it.
    std::unique_ptr<RegisterLoan> m_loan;
    std::vector<RunningTotal> m_totals; ///< One for each station.
    std::vector<Accrued> m_accrued;
    std::optional<Timestamp> m_accruingSince; ///< None if a part of the time since the last sample is unknown.
    Timestamp m_lastRead;
    Timestamp m_nextAttempt;
    bool m_hasWarned = false;
    bool m_isEnding = false;
    std::condition_variable m_changed;
    std::thread m_watcher;
};

} // namespace countertop::netburst
