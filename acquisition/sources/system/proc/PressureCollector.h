#pragma once

#include "acquisition/core/Collector.h"
#include "acquisition/platform/linux/SysRoot.h"

namespace countertop {

/// The share of time that tasks were stalled, from the running totals in /proc/pressure. The averages beside them
/// would smear a short stall over ten seconds.
class PressureCollector final : public Collector {
public:
    explicit PressureCollector(SysRoot root);

    Discovery discover() override;
    void select(const Wanted& wanted) override;
    void sample(Timestamp now, SampleSink& out) override;

private:
    struct Stall {
        KernelFile file;
        std::string_view line; ///< "some" or "full"
        RunningTotal total;

        std::optional<std::uint64_t> readMicroseconds();
    };

    SysRoot m_root;
    std::vector<Stall> m_stalls;
};

} // namespace countertop
