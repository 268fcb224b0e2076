#pragma once

#include "acquisition/sources/cpu/perf/Counting.h"
#include "acquisition/sources/cpu/perf/PerfGroup.h"

namespace countertop {

/// Counts all that runs on the CPUs that its members' shares list.
class CpuCounting final : public Counting {
public:
    explicit CpuCounting(std::vector<Member> counted);

    void read(Timestamp now, SampleSink& out) override;

private:
    std::vector<PerfGroup> m_groups; ///< One for each PMU.
};

} // namespace countertop
