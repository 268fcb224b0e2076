#pragma once

#include "acquisition/core/Collector.h"
#include "acquisition/linux/SysRoot.h"

namespace countertop {

/// One CPU's time since boot, in the kernel's ticks of 10 ms.
struct CpuTicks {
    std::uint64_t busy = 0;
    std::uint64_t idle = 0;

    bool operator==(const CpuTicks&) const = default;
};

/// Reads the columns after a line's label in /proc/stat.
std::optional<CpuTicks> parseCpuTicks(std::string_view columns);

/// The load of each CPU and of all together, from /proc/stat.
class CpuLoadCollector final : public Collector {
public:
    explicit CpuLoadCollector(const SysRoot& root);

    Discovery discover() override;
    void select(const Wanted& wanted) override;
    void sample(Timestamp now, SampleSink& out) override;

private:
    /// Ticks are coarse, so an interval grows until it holds one for each CPU.
    struct OpenInterval {
        std::optional<Timestamp> begin;
        CpuTicks ticks;

        void add(TimeRange span, CpuTicks more);
        std::optional<Sample> close(std::uint64_t cpus, Timestamp now, bool byTicks);
    };

    struct Cpu {
        std::optional<std::size_t> counter;
        std::optional<CpuTicks> reading;
        RunningTotal busy;
        RunningTotal idle;
        OpenInterval interval;
    };

    void readTicks();

    KernelFile m_stat;
    std::vector<Cpu> m_cpus; ///< By CPU number.
    OpenInterval m_all;
};

} // namespace countertop
