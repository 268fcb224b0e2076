#include "acquisition/sources/gpu/drm/IntelPmuCollector.h"

#include "acquisition/sources/cpu/perf/SysfsPmu.h"

namespace countertop {

std::unique_ptr<IntelPmuCollector> IntelPmuCollector::create(const SysRoot& root, const Gpu& gpu)
{
    constexpr std::string_view busySuffix = "-busy";
    std::string name = gpu.isDiscrete ? "i915_" + gpu.address : "i915";
    std::ranges::replace(name, ':', '_');
    const SysfsPmu pmu = gpu.driver == "i915" ? SysfsPmu::find(root, name) : SysfsPmu();

    auto collector = std::make_unique<IntelPmuCollector>();
    collector->m_counters = {gpu.loadCounter(Phrase::tr("The load of its busiest engine."))};
    for (const SysfsPmu::Event& event : pmu.events) {
        if (!event.name.ends_with(busySuffix))
            continue;
        collector->m_engines.push_back(event.code);
        collector->m_counters.push_back(gpu.engineCounter(event.name.substr(0, event.name.size() - busySuffix.size()),
                                                          Phrase::tr("The share of time that this engine was busy.")));
        collector->m_cpu = pmu.cpus.front();
    }
    return collector->m_engines.empty() ? nullptr : std::move(collector);
}

void IntelPmuCollector::select(const Wanted& wanted)
{
    if (!wantsAny(wanted))
        m_group.reset();
    else if (!m_group)
        m_group = std::make_unique<PerfGroup>(m_engines, std::span(&m_cpu, 1));
}

void IntelPmuCollector::sample(Timestamp now, SampleSink& out)
{
    const std::optional<TimeRange> span = m_group->read(now);
    if (!span)
        return;
    double busiest = 0;
    for (std::size_t engine = 0; engine < m_engines.size(); ++engine) {
        const double load = asPercent(std::min(m_group->counts()[engine] / 1e9 / toSeconds(span->length()), 1.0));
        out.add(engine + 1, {*span, load});
        busiest = std::max(busiest, load);
    }
    out.add(0, {*span, busiest});
}

} // namespace countertop
