#pragma once

#include "acquisition/sources/cpu/perf/EventPlanner.h"
#include "acquisition/sources/cpu/perf/EventResolver.h"
#include "acquisition/sources/cpu/perf/PmuSlots.h"

#include <set>

namespace countertop {

/// The events of one discovery: those that open unasked, and then those that are wished for.
class EventOffer {
public:
    EventOffer(const SysRoot& root, const EventScope& scope, std::shared_ptr<ProcessWatch> commands);

    /// Any pattern may be passed. Returns why it is refused, if it is meant for perf events and cannot be met.
    std::optional<Problem> grant(const std::string& wish);

    /// Why none of this origin is offered unasked, if so.
    std::optional<Problem> problemOf(PerfEvent::Origin origin) const;

    /// Takes the PMU's counters for a moment.
    std::optional<PmuSlots> measureSlots();

    std::vector<PlannedEvent> takeEvents() { return std::move(m_events); }

private:
    PerfResult<PlannedEvent> plan(const std::string& id);
    void offerGenericEvents();
    void offerAliasesOf(const PmuFolder& pmu);
    void offerAllOrNone(std::span<const PerfEvent> events);
    std::optional<Problem> problemOfSet(const std::string& wish) const;
    void warnOfForbidden(const std::string& set) const;
    PerfResult<std::vector<PlannedEvent>> planWish(const std::string& wish);

    EventResolver m_resolver;
    EventPlanner m_planner;
    std::vector<PlannedEvent> m_events;
    std::map<std::string, Problem> m_genericProblems; ///< By name.
    std::set<CounterId> m_asked;
    std::size_t m_askedDescriptors = 0;
};

} // namespace countertop
