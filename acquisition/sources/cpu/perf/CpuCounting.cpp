#include "acquisition/sources/cpu/perf/CpuCounting.h"

namespace countertop {

CpuCounting::CpuCounting(std::vector<Member> counted)
    : Counting(std::move(counted))
{
    const std::vector<PmuShare>& shares = members().front().shares;
    for (std::size_t share = 0; share < shares.size(); ++share)
        m_groups.emplace_back(codesOfShare(members(), share), shares[share].cpus);
}

void CpuCounting::read(Timestamp now, SampleSink& out)
{
    std::optional<TimeRange> span;
    bool isWhole = true;
    for (PerfGroup& group : m_groups) {
        span = group.read(now);
        isWhole = isWhole && span;
    }
    if (!isWhole || !span)
        return;

    const bool isEstimate = std::ranges::any_of(m_groups, &PerfGroup::isEstimate);
    for (std::size_t event = 0; event < members().size(); ++event) {
        double steps = 0;
        for (const PerfGroup& group : m_groups)
            steps += group.counts()[event];
        const Member& member = members()[event];
        out.add(member.counter, {*span, steps * member.unitsPerStep}, isEstimate);
    }
}

} // namespace countertop
