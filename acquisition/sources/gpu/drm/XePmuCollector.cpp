#include "acquisition/sources/gpu/drm/XePmuCollector.h"

#include "acquisition/sources/cpu/perf/SysfsPmu.h"

#include <array>

namespace countertop {
namespace {

struct XeEngine {
    std::string name;
    std::uint64_t configBits = 0;
};

/// Every engine that a GPU may have. The driver refuses the events of the others, which spares opening /dev/dri to ask.
std::vector<XeEngine> possibleXeEngines()
{
    constexpr std::uint64_t mostGts = 4;
    constexpr std::uint64_t mostInstances = 9;
    constexpr std::array classes{"rcs", "bcs", "vcs", "vecs", "ccs"};
    std::vector<XeEngine> engines;
    for (std::uint64_t gt = 0; gt < mostGts; ++gt) {
        for (std::size_t kind = 0; kind < classes.size(); ++kind) {
            for (std::uint64_t instance = 0; instance < mostInstances; ++instance) {
                engines.push_back({"gt" + std::to_string(gt) + ' ' + classes.at(kind) + std::to_string(instance),
                                   gt << 60U | std::uint64_t{kind} << 20U | instance << 12U});
            }
        }
    }
    return engines;
}

} // namespace

XePmuCollector::XePmuCollector(SysRoot root, Gpu gpu)
    : m_root(std::move(root))
    , m_gpu(std::move(gpu))
    , m_name("xe_" + m_gpu.address)
{
    std::ranges::replace(m_name, ':', '_');
}

LevelReader XePmuCollector::activity(LevelReader otherwise) const
{
    return [shared = m_seen, whileClosed = std::move(otherwise)]() -> std::optional<double> {
        const Seen seen = *shared;
        if (seen == Seen::Closed)
            return whileClosed();
        return seen == Seen::Unknown ? std::nullopt : std::optional(seen == Seen::Busy ? 100.0 : 0.0);
    };
}

Discovery XePmuCollector::discover()
{
    const SysfsPmu pmu = m_gpu.isAwake() ? SysfsPmu::find(m_root, m_name) : SysfsPmu();
    const auto active = std::ranges::find(pmu.events, "engine-active-ticks", &SysfsPmu::Event::name);
    const auto total = std::ranges::find(pmu.events, "engine-total-ticks", &SysfsPmu::Event::name);
    if (active == pmu.events.end() || total == pmu.events.end())
        return {};

    const Phrase description = Phrase::tr("The share of time that it was busy, for all users. While this is selected, "
                                          "the GPU cannot rest between jobs and draws more power.");
    Discovery found{{}, {m_gpu.engineCounter("busiest", description)}};
    m_cpu = pmu.cpus.front();
    for (const auto& [name, bits] : possibleXeEngines()) {
        const PerfEventCode activeTicks{active->code.type, active->code.config | bits};
        if (openPerfEvent(activeTicks, m_cpu).isOpen()) {
            m_events.insert(m_events.end(), {activeTicks, {total->code.type, total->code.config | bits}});
            found.counters.push_back(m_gpu.engineCounter(name, description));
        }
    }
    return found;
}

std::optional<Discovery> XePmuCollector::fallback() const
{
    return Discovery{
        {"gpu-pmu-" + m_gpu.address, Phrase::tr("%1 engines").arg(m_gpu.label), Topic::Other, noAnswerFrom(m_name)}};
}

void XePmuCollector::select(const Wanted& wanted)
{
    if (!wantsAny(wanted))
        close();
}

void XePmuCollector::sample(Timestamp now, SampleSink& out)
{
    const std::size_t engineCount = m_events.size() / 2;
    const GpuSleep::State state = m_gpu.sleep->state(now);
    for (std::size_t counter = 0; counter <= engineCount; ++counter)
        out.level(counter, now, state == GpuSleep::State::Asleep && !m_group ? std::optional(0.0) : std::nullopt);
    if (state != GpuSleep::State::Awake) {
        close();
        return;
    }

    if (!m_group)
        m_group = std::make_unique<PerfGroup>(m_events, std::span(&m_cpu, 1));
    const std::optional<TimeRange> span = m_group->read(now);
    double busiest = 0;
    bool areAllKnown = true;
    for (std::size_t engine = 0; span && engine < engineCount; ++engine) {
        const double ticks = m_group->counts()[2 * engine + 1];
        if (ticks <= 0) {
            areAllKnown = false;
            continue;
        }
        const double load = asPercent(std::min(m_group->counts()[2 * engine] / ticks, 1.0));
        out.add(engine + 1, {*span, load});
        busiest = std::max(busiest, load);
    }
    if (span && areAllKnown) {
        out.add(0, {*span, busiest});
        *m_seen = busiest > 0 ? Seen::Busy : Seen::Idle;
    } else {
        *m_seen = Seen::Unknown;
    }
}

void XePmuCollector::close()
{
    m_group.reset();
    *m_seen = Seen::Closed;
}

} // namespace countertop
