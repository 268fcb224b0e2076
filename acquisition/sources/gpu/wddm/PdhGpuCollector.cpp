#include "acquisition/sources/gpu/wddm/PdhGpuCollector.h"

#include <set>
#include <thread>

namespace countertop {
namespace {

constexpr std::size_t utilisationCounter = 0;
constexpr std::size_t dedicatedMemoryCounter = 1;
constexpr std::size_t sharedMemoryCounter = 2;

// A job is booked when it ends, so an engine can show several times 100 %. Far beyond that, its total has been reset.
constexpr double highestBelievablePercent = 10'000;

std::optional<double> bytesOn(Luid adapter, std::span<const PdhInstance<std::uint64_t>> chips)
{
    std::optional<double> sum;
    for (const auto& [name, bytes] : chips) {
        const std::optional<GpuInstance> chip = parseGpuInstance(name);
        if (!chip || chip->adapter != adapter)
            continue;
        if (!bytes)
            return std::nullopt;
        sum = sum.value_or(0) + static_cast<double>(*bytes);
    }
    return sum;
}

} // namespace

PdhGpuCollector::PdhGpuCollector(const PdhOpener& openQuery)
    : m_query(openQuery({R"(\GPU Engine(*)\Utilization Percentage)", R"(\GPU Adapter Memory(*)\Dedicated Usage)",
                         R"(\GPU Adapter Memory(*)\Shared Usage)"}))
{
    if (!m_query)
        return;
    // A rate lists its instances only once it has two collections with some time between them.
    m_query->collect();
    std::this_thread::sleep_for(20ms);
    m_query->collect();
    addUpEngines();
}

bool PdhGpuCollector::knows(const DisplayAdapter& adapter) const
{
    return m_query && adapter.luid &&
           (std::ranges::count(m_engines, *adapter.luid, &Engine::adapter) > 0 || (adapter.pci && adapter.isAsleep()));
}

std::optional<double> PdhGpuCollector::readLoad(Luid adapter)
{
    m_query->collect();
    addUpEngines();
    return busiestEngine(adapter, std::nullopt);
}

void PdhGpuCollector::offer(Luid adapter, const GpuIdentity& gpu, bool hasOwnLibrary,
                            const std::function<bool()>& isAsleep)
{
    if (!hasOwnLibrary) {
        m_counters.push_back(gpu.loadCounter(Phrase::tr("The load of its busiest engine, from all programs.")));
        m_figures.emplace_back([this, adapter, isAsleep] {
            const std::optional<double> load = busiestEngine(adapter, std::nullopt);
            return !load && isAsleep() ? 0 : load;
        });
        m_counters.push_back(
            gpu.counter("memory", Phrase::tr("%1 memory used"), Phrase::tr("Video memory in use."), Unit::Byte));
        m_figures.emplace_back([this, adapter] { return bytesOn(adapter, m_query->counts(dedicatedMemoryCounter)); });
    }
    m_counters.push_back(gpu.counter("shared-memory", Phrase::tr("%1 shared memory"),
                                     Phrase::tr("Main memory that the GPU uses."), Unit::Byte));
    m_figures.emplace_back([this, adapter] { return bytesOn(adapter, m_query->counts(sharedMemoryCounter)); });

    std::set<std::string> types;
    for (const Engine& engine : m_engines) {
        if (engine.adapter == adapter)
            types.insert(engine.type);
    }
    for (const std::string& type : types) {
        m_counters.push_back(
            gpu.engineCounter(type, Phrase::tr("The load of the busiest engine of this kind, as Windows books it.")));
        m_figures.emplace_back([this, adapter, type] { return busiestEngine(adapter, type); });
    }
}

void PdhGpuCollector::sample(Timestamp now, SampleSink& out)
{
    m_query->collect();
    addUpEngines();
    for (std::size_t counter = 0; counter < m_figures.size(); ++counter) {
        if (out.wants(counter))
            out.level(counter, now, m_figures[counter]());
    }
}

std::string PdhGpuCollector::location() const
{
    std::set<Luid> adapters;
    for (const Engine& engine : m_engines)
        adapters.insert(engine.adapter);
    std::string where;
    for (const Luid adapter : adapters)
        where += std::to_string(static_cast<std::uint64_t>(adapter)) + ' ';
    return where;
}

void PdhGpuCollector::addUpEngines()
{
    for (Engine& engine : m_engines)
        engine.percent.reset();
    for (const auto& [name, percent] : m_query->fractions(utilisationCounter)) {
        const std::optional<GpuInstance> use = parseGpuInstance(name);
        if (!use)
            continue;
        const GpuInstance& used = *use;
        const auto known = std::ranges::find_if(m_engines, [&](const Engine& one) {
            return one.adapter == used.adapter && one.chip == used.chip && one.number == used.engine;
        });
        Engine& engine =
            known != m_engines.end()
                ? *known
                : m_engines.emplace_back(Engine{used.adapter, used.chip, used.engine, std::string(used.engineType)});
        if (percent && *percent >= 0)
            engine.percent = engine.percent.value_or(0) + *percent;
    }
}

std::optional<double> PdhGpuCollector::busiestEngine(Luid adapter, std::optional<std::string_view> type) const
{
    std::optional<double> highest;
    for (const Engine& engine : m_engines) {
        if (engine.adapter == adapter && (!type || engine.type == *type))
            highest = std::max(highest, engine.percent);
    }
    if (!highest || *highest > highestBelievablePercent)
        return std::nullopt;
    return asPercent(std::min(*highest / 100, 1.0));
}

} // namespace countertop
