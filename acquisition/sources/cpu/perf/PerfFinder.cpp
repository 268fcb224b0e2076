#include "acquisition/sources/cpu/perf/PerfFinder.h"

#include "acquisition/sources/cpu/perf/EventOffer.h"
#include "acquisition/sources/cpu/perf/PerfCollector.h"

#include <array>

namespace countertop {
namespace {

enum class PerfSourceKind : std::uint8_t { Hardware, Software, Devices, Wished };

/// One source, and the collectors that share its events.
class PerfSource final : public Finder {
public:
    PerfSource(std::string id, Phrase name)
        : m_source{std::move(id), std::move(name), Topic::CpuEvents}
    {
    }

    void setProblem(std::optional<Problem> problem) { m_source.problem = std::move(problem); }
    bool isEmpty() const { return m_parts.empty() && !m_source.problem; }
    void add(std::vector<PlannedEvent> events)
    {
        m_parts.push_back(std::make_unique<PerfCollector>(std::move(events)));
    }

    Discovery discover() override { return {m_source, {}, std::move(m_parts)}; }

private:
    Source m_source;
    Collectors m_parts;
};

PerfSourceKind perfSourceOf(const PlannedEvent& event)
{
    if (event.counter.isWished)
        return PerfSourceKind::Wished;
    if (event.origin == PerfEvent::Origin::Core)
        return PerfSourceKind::Hardware;
    return event.origin == PerfEvent::Origin::Software ? PerfSourceKind::Software : PerfSourceKind::Devices;
}

/// A collector that gains a counter starts anew, with a gap. So a wish shares one only with the rest of its ratio.
std::string perfCollectorKeyOf(const PlannedEvent& event)
{
    if (event.origin == PerfEvent::Origin::Core && !event.family.empty())
        return event.family;
    return event.counter.isWished ? event.counter.id.text() : std::to_string(static_cast<int>(event.origin));
}

std::vector<PlannedEvent> withPmuSlots(std::vector<PlannedEvent> events, const std::optional<PmuSlots>& pmuSlots)
{
    for (PlannedEvent& event : events) {
        if (pmuSlots && !event.counter.slotPool.empty())
            event.counter.slotNeed = pmuSlots->needOf(event.genericName);
        else
            event.counter.slotPool.clear();
    }
    return events;
}

std::vector<std::vector<PlannedEvent>> sharedAmongCollectors(std::vector<PlannedEvent> events)
{
    std::vector<std::vector<PlannedEvent>> heaps;
    std::map<std::string, std::size_t> heapOfKey;
    for (PlannedEvent& event : events) {
        const auto [entry, isNew] = heapOfKey.try_emplace(perfCollectorKeyOf(event), heaps.size());
        (isNew ? heaps.emplace_back() : heaps[entry->second]).push_back(std::move(event));
    }
    return heaps;
}

} // namespace

PerfFinder::PerfFinder(SysRoot root, Wishes wishes, std::shared_ptr<PerfMemory> memory)
    : LinuxFinder(std::move(root))
    , m_wishes(std::move(wishes))
    , m_memory(std::move(memory))
{
}

Discovery PerfFinder::discover()
{
    std::array sources{std::make_unique<PerfSource>("pmu", Phrase::tr("Hardware events")),
                       std::make_unique<PerfSource>("perf", Phrase::tr("Software events")),
                       std::make_unique<PerfSource>("other-pmus", Phrase::tr("Events of other PMUs")),
                       std::make_unique<PerfSource>("added-events", Phrase::tr("Added events"))};
    const auto sourceOf = [&](PerfSourceKind kind) -> PerfSource& {
        return *sources.at(static_cast<std::size_t>(kind));
    };

    Discovery found;
    if (root().isThisMachine()) {
        const std::lock_guard lock(m_memory->mutex);
        if (m_wishes.scope.type == EventScope::Type::NextCommand && !m_memory->commands)
            m_memory->commands = std::make_shared<ProcessWatch>(root(), m_wishes.scope);
        EventOffer offer(root(), m_wishes.scope, m_memory->commands);
        for (const std::string& wish : m_wishes.ids) {
            if (auto problem = offer.grant(wish))
                found.refusals.push_back({wish, std::move(*problem)});
        }
        sourceOf(PerfSourceKind::Hardware).setProblem(offer.problemOf(PerfEvent::Origin::Core));
        sourceOf(PerfSourceKind::Software).setProblem(offer.problemOf(PerfEvent::Origin::Software));

        std::optional<PmuSlots>& pmuSlots = m_memory->pmuSlots;
        if (!pmuSlots)
            pmuSlots = offer.measureSlots();
        for (std::vector<PlannedEvent>& heap : sharedAmongCollectors(withPmuSlots(offer.takeEvents(), pmuSlots))) {
            PerfSource& source = sourceOf(perfSourceOf(heap.front()));
            source.add(std::move(heap));
        }
    } else {
        const Problem problem{Phrase::tr("Perf events come from the running kernel, not from a folder."),
                              Phrase::tr("Leave out --sysroot to count this machine's events.")};
        sourceOf(PerfSourceKind::Hardware).setProblem(problem);
        sourceOf(PerfSourceKind::Software).setProblem(problem);
        for (const std::string& wish : m_wishes.ids) {
            if (wish.starts_with(perfIdPrefix))
                found.refusals.push_back({wish, problem});
        }
    }
    for (auto& source : sources) {
        if (!source->isEmpty())
            found.parts.push_back(std::move(source));
    }
    return found;
}

} // namespace countertop
