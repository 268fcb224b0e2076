#pragma once

#include "acquisition/core/Collector.h"

namespace countertop {

/// One CPU's time since boot, in the steps that its system counts in.
struct CpuTicks {
    std::uint64_t busy = 0;
    std::uint64_t idle = 0;

    bool operator==(const CpuTicks&) const = default;
};

/// The load of each CPU and of all together, on a system that books CPU time at the ticks of a timer.
class TickLoadCollector : public Collector {
public:
    Discovery discover() final;
    void select(const Wanted& wanted) final;
    void sample(Timestamp now, SampleSink& out) final;

protected:
    struct Timer {
        Duration tick;
        Duration step; ///< The unit of CpuTicks.
    };

    explicit TickLoadCollector(Timer timer);

    /// `readings` goes by CPU number, comes with nothing in it, and may be made longer.
    virtual void readTicks(std::vector<std::optional<CpuTicks>>& readings) = 0;

    /// Why no CPU could be read.
    virtual Problem problem() const = 0;

private:
    /// Ticks are coarse, so an interval grows until it holds one for each CPU.
    struct OpenInterval {
        std::optional<Timestamp> begin;
        CpuTicks ticks;

        void add(TimeRange span, CpuTicks more);
        std::optional<Sample> close(const Timer& timer, std::uint64_t cpus, Timestamp now, bool byTicks);
    };

    struct Cpu {
        std::optional<std::size_t> counter;
        RunningTotal busy;
        RunningTotal idle;
        OpenInterval interval;
    };

    void refresh();

    Timer m_timer;
    std::vector<std::optional<CpuTicks>> m_readings;
    std::vector<Cpu> m_cpus; ///< By CPU number.
    OpenInterval m_all;
};

} // namespace countertop
