#include "acquisition/sources/cpu/netburst/PerfPath.h"

#include "acquisition/sources/cpu/netburst/Partners.h"

#include <linux/perf_event.h>

#include <algorithm>

namespace countertop::netburst {
namespace {

/// `member` as it is counted in the place of `leader`.
PerfEvent perfEventFor(const EventSetup& member, const EventSetup& leader, const Processor& processor)
{
    PmuShare share{{.type = PERF_TYPE_RAW,
                    .config = member.perfConfig().value_or(0),
                    .excludesUser = (member.capture & escr::user) == 0,
                    .excludesKernel = (member.capture & escr::kernel) == 0}};
    // Each sibling would count what both do.
    if (leader.event->isOfBothThreads) {
        for (const Core& core : processor.cores)
            share.cpus.push_back(core.cpus.front().number);
    }

    PerfEvent event{.counter = member.counter(), .encodings = {{{share}}}};
    event.spelling.asksForUser = member.has(Modifier::User);
    event.spelling.asksForKernel = member.has(Modifier::Kernel);
    event.spelling.cpu = leader.number(Modifier::Cpu);
    if (const auto process = leader.number(Modifier::Process))
        event.spelling.process = static_cast<ProcessId>(*process);
    return event;
}

/// perf gives a thread one ESCR of each pair, and a group that needs it twice never runs.
std::optional<Problem> crowdedEscr(std::span<const EventSetup> crew)
{
    for (auto member = crew.begin(); member != crew.end(); ++member) {
        const auto rival = std::find_if(crew.begin(), member, [&](const EventSetup& other) {
            return other.event->escrs.front() == member->event->escrs.front();
        });
        if (rival != member) {
            return Problem{Phrase::tr("%1 needs %2 and %3 at once, and perf has one ESCR for both.")
                               .arg(crew.front().id)
                               .arg(rival->id)
                               .arg(member->id),
                           Phrase::tr("Leave out one of them, or give :msr to all.")};
        }
    }
    return std::nullopt;
}

PerfResult<PerfCrew> planCrew(std::span<const EventSetup> setups, const Processor& processor, EventPlanner& planner)
{
    if (auto problem = crowdedEscr(setups))
        return *problem;
    PerfCrew crew;
    for (const EventSetup& member : setups) {
        PerfResult<PlannedEvent> planned = planner.plan(perfEventFor(member, setups.front(), processor));
        if (Problem* problem = std::get_if<Problem>(&planned)) {
            // Under Hyper-Threading, some kernels check these events' masks against those of another.
            if (member.event->isOfBothThreads && processor.isHyperThreaded() && !problem->yieldsToRoot)
                problem->remedy = msrRemedy(member);
            return *problem;
        }
        crew.members.push_back(std::get<PlannedEvent>(std::move(planned)));
    }
    return crew;
}

bool isSameCount(const PlannedEvent& a, const PlannedEvent& b)
{
    return a.place == b.place && a.shares.front().code == b.shares.front().code &&
           a.shares.front().cpus == b.shares.front().cpus;
}

/// An event that is a partner already is read from there: opened twice, it would take turns with itself.
void addToPlan(PerfPlan& plan, PerfCrew crew, std::size_t counter)
{
    for (PerfCrew& other : plan.crews) {
        const auto same = std::ranges::find_if(
            other.members, [&](const PlannedEvent& member) { return isSameCount(member, crew.members.front()); });
        if (same != other.members.end()) {
            other.outputs.emplace_back(same - other.members.begin(), counter);
            return;
        }
    }
    crew.outputs.emplace_back(0, counter);
    plan.crews.push_back(std::move(crew));
}

} // namespace

PerfPlan planPerfPath(std::span<const EventSetup> setups, const Processor& processor, EventPlanner& planner)
{
    PerfPlan plan;
    std::vector<std::pair<PerfCrew, std::size_t>> crews;
    for (const EventSetup& setup : setups) {
        PerfResult<PerfCrew> planned = planCrew(withPartners({&setup, 1}, setups), processor, planner);
        if (const Problem* problem = std::get_if<Problem>(&planned)) {
            plan.refusals.push_back({setup.id, *problem});
            continue;
        }
        const auto& [crew, index] = crews.emplace_back(std::get<PerfCrew>(std::move(planned)), plan.counters.size());
        // The planner's description says whose events they are. The id has the modes already, unless it chose others.
        const PlannedEvent& leader = crew.members.front();
        Counter& counter = plan.counters.emplace_back(setup.counter());
        counter.description = leader.counter.description;
        if (leader.shares.front().code.excludesKernel && (setup.capture & escr::kernel) != 0)
            counter.name = leader.counter.name;
        if (const auto cpu = setup.number(Modifier::Cpu))
            counter.slotPool += ":cpu=" + std::to_string(*cpu);
    }
    std::ranges::stable_sort(crews, std::greater(), [](const auto& one) { return one.first.members.size(); });
    for (auto& [crew, counter] : crews)
        addToPlan(plan, std::move(crew), counter);
    return plan;
}

} // namespace countertop::netburst
