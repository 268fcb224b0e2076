#include "acquisition/sources/cpu/perf/EventOffer.h"

#include "acquisition/core/CounterPatterns.h"
#include "acquisition/core/Log.h"
#include "acquisition/sources/cpu/perf/TopDownEvents.h"
#include "acquisition/text/Text.h"

#include <algorithm>

namespace countertop {
namespace {

/// Opening a GPU's event may wake it or hang. Its own collectors know when that is safe.
bool isPmuOfAGpu(const std::string& name)
{
    return name.starts_with("i915") || name.starts_with("xe_") || name.starts_with("amdgpu");
}

/// The perf tool's name is the better one, and events for sampling memory accesses read 0 when they are only counted.
bool isAliasWorthOffering(const std::string& alias, std::span<const GenericEvent> generics)
{
    return !alias.starts_with("mem-") && std::ranges::none_of(generics, [&](const GenericEvent& generic) {
        return generic.event.genericName == alias || std::ranges::count(generic.otherNames, alias) > 0;
    });
}

} // namespace

EventOffer::EventOffer(const SysRoot& root, const EventScope& scope, std::shared_ptr<ProcessWatch> commands)
    : m_resolver(root)
    , m_planner(root, scope, std::move(commands))
{
    offerGenericEvents();
    // Whatever closes the software events closes all.
    if (m_events.empty())
        return;
    for (const PmuFolder& pmu : m_resolver.pmus()) {
        if (!isPmuOfAGpu(pmu.name()) && (!pmu.isMachineWide() || scope.type == EventScope::Type::Machine))
            offerAliasesOf(pmu);
    }
    for (const std::vector<PerfEvent>& ofOneType : topDownEvents(root, m_resolver))
        offerAllOrNone(ofOneType);
}

std::optional<Problem> EventOffer::grant(const std::string& wish)
{
    std::vector<PlannedEvent> matched;
    std::ranges::copy_if(m_events, std::back_inserter(matched), [&](const PlannedEvent& event) {
        return !event.counter.isWished && matchesCounter(wish, event.counter);
    });
    if (matched.empty() && !wish.starts_with(perfIdPrefix))
        return problemOfSet(wish);
    if (wish.starts_with("group:"))
        warnOfForbidden(wish);
    if (matched.empty()) {
        PerfResult<std::vector<PlannedEvent>> planned = planWish(wish);
        if (const auto* problem = std::get_if<Problem>(&planned))
            return *problem;
        matched = std::get<std::vector<PlannedEvent>>(std::move(planned));
    }

    std::erase_if(matched, [this](const PlannedEvent& event) { return m_asked.contains(event.counter.id); });
    std::size_t descriptors = m_askedDescriptors;
    for (const PlannedEvent& event : matched)
        descriptors += event.descriptors;
    if (auto problem = EventPlanner::checkDescriptors(descriptors))
        return problem;
    m_askedDescriptors = descriptors;
    for (PlannedEvent& event : matched) {
        if (m_asked.insert(event.counter.id).second && event.counter.isWished)
            m_events.push_back(std::move(event));
    }
    return std::nullopt;
}

std::optional<Problem> EventOffer::problemOf(PerfEvent::Origin origin) const
{
    const auto isOffered = [&](const PlannedEvent& event) { return event.origin == origin && !event.counter.isWished; };
    if (std::ranges::any_of(m_events, isOffered))
        return std::nullopt;
    // These two need the least of the hardware, and of the user's permissions.
    const auto problem = m_genericProblems.find(origin == PerfEvent::Origin::Core ? "cycles" : "page-faults");
    return problem != m_genericProblems.end() ? std::optional(problem->second) : std::nullopt;
}

std::optional<PmuSlots> EventOffer::measureSlots()
{
    const auto core = std::ranges::find(m_events, PerfEvent::Origin::Core, &PlannedEvent::origin);
    if (core == m_events.end())
        return std::nullopt;
    // With the machine closed to this user, a process's events can still be wished for.
    const bool isOfAProcess = core->watch && !core->watch->awaitsCommand();
    const std::string place =
        isOfAProcess ? ":pid=" + std::to_string(static_cast<int>(core->watch->scope().process)) : "";
    const auto memberFor = [&](const std::string& name) -> std::optional<Counting::Member> {
        const PerfResult<PlannedEvent> planned = plan(std::string(perfIdPrefix) + name + place);
        const auto* const event = std::get_if<PlannedEvent>(&planned);
        return event != nullptr ? std::optional(Counting::Member{0, event->shares}) : std::nullopt;
    };

    std::map<std::string, Counting::Member> mayHaveTheirOwn;
    for (const char* name : {"cycles", "instructions", "ref-cycles"}) {
        if (const auto member = memberFor(name))
            mayHaveTheirOwn.emplace(name, *member);
    }
    for (const char* name : {"branch-misses", "branches", "instructions"}) {
        if (const auto general = memberFor(name))
            return PmuSlots::measure(*general, mayHaveTheirOwn);
    }
    return std::nullopt;
}

PerfResult<PlannedEvent> EventOffer::plan(const std::string& id)
{
    const PerfResult<PerfEvent> event = m_resolver.resolve(id);
    if (const auto* problem = std::get_if<Problem>(&event))
        return *problem;
    return m_planner.plan(std::get<PerfEvent>(event));
}

void EventOffer::offerGenericEvents()
{
    for (const GenericEvent& generic : m_resolver.generics()) {
        PerfResult<PlannedEvent> planned = plan(generic.event.counter.id.text());
        if (auto* const event = std::get_if<PlannedEvent>(&planned)) {
            // The whole machine's task clock only tells how many CPUs it has.
            if (!event->watch && event->counter.unit == Unit::Second) {
                event->counter.sets.clear();
                event->counter.group = Phrase::tr("Software events");
            }
            m_events.push_back(std::move(*event));
        } else {
            m_genericProblems.emplace(generic.event.genericName, std::get<Problem>(std::move(planned)));
        }
    }
}

void EventOffer::offerAliasesOf(const PmuFolder& pmu)
{
    for (const std::string& alias : pmu.aliases()) {
        if (pmu.isCore() && !isAliasWorthOffering(alias, m_resolver.generics()))
            continue;
        PerfResult<PlannedEvent> planned = plan(std::string(perfIdPrefix) + pmu.name() + '/' + alias + '/');
        if (auto* const event = std::get_if<PlannedEvent>(&planned))
            m_events.push_back(std::move(*event));
    }
}

/// With one missing, a formula that is meant for other cores might take the rest.
void EventOffer::offerAllOrNone(std::span<const PerfEvent> events)
{
    const std::size_t before = m_events.size();
    for (const PerfEvent& event : events) {
        PerfResult<PlannedEvent> planned = m_planner.plan(event);
        if (std::holds_alternative<Problem>(planned)) {
            m_events.resize(before);
            return;
        }
        m_events.push_back(std::get<PlannedEvent>(std::move(planned)));
        // Intel's metrics take no counter, and what does not fit takes turns.
        m_events.back().counter.slotPool.clear();
    }
}

std::optional<Problem> EventOffer::problemOfSet(const std::string& wish) const
{
    for (const GenericEvent& generic : m_resolver.generics()) {
        const auto problem = m_genericProblems.find(generic.event.genericName);
        if (wish.starts_with("group:") && matchesCounter(wish, generic.event.counter) &&
            problem != m_genericProblems.end())
            return problem->second;
    }
    return std::nullopt;
}

/// A ready group is meant to lack what the CPU lacks, but not what a permission would bring.
void EventOffer::warnOfForbidden(const std::string& set) const
{
    std::vector<std::string> ids;
    Problem why;
    for (const GenericEvent& generic : m_resolver.generics()) {
        const auto problem = m_genericProblems.find(generic.event.genericName);
        if (problem != m_genericProblems.end() && problem->second.yieldsToRoot &&
            matchesCounter(set, generic.event.counter)) {
            ids.push_back(generic.event.counter.id.text());
            why = problem->second;
        }
    }
    if (!ids.empty())
        writeLog(LogLevel::Warning,
                 set + " leaves out " + facts::listOf(ids) + ". " + why.reason.english() + ' ' + why.remedy.english());
}

/// A glob gives those of its events that open, and is refused if none does.
PerfResult<std::vector<PlannedEvent>> EventOffer::planWish(const std::string& wish)
{
    const PerfResult<std::vector<std::string>> ids = isEventGlob(wish) ? m_resolver.expand(wish) : std::vector{wish};
    if (const auto* problem = std::get_if<Problem>(&ids))
        return *problem;

    std::vector<PlannedEvent> events;
    std::optional<Problem> firstProblem;
    for (const std::string& id : std::get<std::vector<std::string>>(ids)) {
        PerfResult<PlannedEvent> planned = plan(id);
        if (auto* const event = std::get_if<PlannedEvent>(&planned)) {
            event->counter.isWished = true;
            events.push_back(std::move(*event));
        } else if (!firstProblem) {
            firstProblem = std::get<Problem>(std::move(planned));
        }
    }
    if (events.empty() && firstProblem)
        return *firstProblem;
    return events;
}

} // namespace countertop
