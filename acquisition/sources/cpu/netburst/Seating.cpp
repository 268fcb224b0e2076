#include "acquisition/sources/cpu/netburst/Seating.h"

#include "acquisition/core/SlotAllocator.h"
#include "acquisition/sources/cpu/netburst/Partners.h"
#include "acquisition/text/Text.h"

#include <algorithm>

namespace countertop::netburst {
namespace {

// Linux never uses it, and says that its enable bit does not work properly.
constexpr int doubtfulCounter = 1;

std::vector<Seat> seatsFor(const EventSetup& setup, const BusyRegisters& busy)
{
    std::vector<Seat> seats;
    if (setup.metric != nullptr && busy.contains(pebsEnableAddress))
        return seats;
    for (const Escr* escr : setup.event->escrs) {
        if (busy.contains(escr->address) || (setup.requiredEscr != nullptr && setup.requiredEscr != escr))
            continue;
        for (const int counter : escr->counters) {
            if (setup.number(Modifier::Counter).value_or(counter) == counter && !busy.contains(cccrAddress(counter)))
                seats.push_back({counter, escr});
        }
    }
    // The kernel starts with thread 0's half, so the other is the less likely to be taken from us.
    std::ranges::reverse(seats);
    return seats;
}

SlotAllocation allocateSeats(std::span<const EventSetup> setups, const BusyRegisters& busy)
{
    const auto resource = [](Address address) { return static_cast<std::uint32_t>(address); };
    std::vector<SlotDemand> demands;
    for (const EventSetup& setup : setups) {
        SlotDemand& demand = demands.emplace_back();
        // An ESCR holds one event, but can feed it to several counters.
        for (const auto& [counter, escr] : seatsFor(setup, busy))
            demand.push_back({{resource(cccrAddress(counter))}, {resource(escr->address), setup.escrValue()}});
    }
    return allocateSlots(demands);
}

Problem describeConflict(std::span<const EventSetup> setups, const std::vector<std::size_t>& conflict)
{
    std::vector<std::string> ids;
    std::set<std::string> escrs;
    std::set<int> counters;
    for (const std::size_t index : conflict) {
        if (std::ranges::count(ids, setups[index].id) == 0)
            ids.push_back(setups[index].id);
        for (const auto& [counter, escr] : seatsFor(setups[index], {})) {
            escrs.emplace(escr->name);
            counters.insert(counter);
        }
    }
    const std::string escrList = facts::listOf(std::vector(escrs.begin(), escrs.end()));
    const std::string counterList = facts::listOf(std::vector(counters.begin(), counters.end()));
    if (allocateSeats(setups, {}).fits()) {
        return {Phrase::tr("Registers that %1 would need are in use (ESCRs %2; counters %3).")
                    .arg(facts::listOf(ids))
                    .arg(escrList)
                    .arg(counterList),
                Phrase::tr("Stop other profilers and hardware events. The NMI watchdog holds a counter until \"sudo "
                           "sysctl kernel.nmi_watchdog=0\".")};
    }
    return {Phrase::tr("%1 do not fit together: each needs a counter (%2), and an ESCR (%3) holds one event.")
                .arg(facts::listOf(ids))
                .arg(counterList)
                .arg(escrList),
            Phrase::tr("Leave out one of them, such as %1. Without :msr they can take turns, and are estimates.")
                .arg(ids.back())};
}

/// All threads of a core share the register that says what is tagged, so not even perf can let two causes take turns.
std::optional<Problem> replayConflict(std::span<const EventSetup> setups)
{
    const EventSetup* first = nullptr;
    for (const EventSetup& setup : setups) {
        if (setup.metric == nullptr)
            continue;
        if (first != nullptr && first->metric != setup.metric) {
            return Problem{Phrase::tr("%1 and %2 do not fit together: one cause of replay is tagged at a time.")
                               .arg(first->id)
                               .arg(setup.id),
                           Phrase::tr("Count %1 in another run.").arg(setup.id)};
        }
        first = &setup;
    }
    return std::nullopt;
}

} // namespace

std::variant<std::vector<Seat>, Problem> findSeats(std::span<const EventSetup> setups, const BusyRegisters& busy)
{
    BusyRegisters avoided = busy;
    avoided.insert(cccrAddress(doubtfulCounter));
    SlotAllocation found = allocateSeats(setups, avoided);
    if (!found.fits()) {
        avoided = busy;
        found = allocateSeats(setups, avoided);
    }
    if (!found.fits())
        return describeConflict(setups, found.conflict);

    std::vector<Seat> seats(setups.size());
    for (std::size_t index = 0; index < setups.size(); ++index)
        seats[index] = seatsFor(setups[index], avoided)[found.choices[index]];
    return seats;
}

std::optional<Problem> findConflict(std::span<const EventSetup> setups, const BusyRegisters& busy)
{
    if (auto problem = replayConflict(setups))
        return problem;
    const auto usesMsr = [](const EventSetup& setup) { return setup.has(Modifier::Msr); };
    const auto direct = std::ranges::find_if(setups, usesMsr);
    if (direct == setups.end())
        return std::nullopt;
    if (const auto other = std::ranges::find_if_not(setups, usesMsr); other != setups.end()) {
        return Problem{Phrase::tr("%1 goes through the kernel, which does not know the registers that %2 holds.")
                           .arg(other->id)
                           .arg(direct->id),
                       Phrase::tr("Give :msr to both or to neither.")};
    }
    const auto seats = findSeats(withPartners(setups, setups), busy);
    const Problem* problem = std::get_if<Problem>(&seats);
    return problem != nullptr ? std::optional(*problem) : std::nullopt;
}

} // namespace countertop::netburst
