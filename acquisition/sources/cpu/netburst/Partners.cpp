#include "acquisition/sources/cpu/netburst/Partners.h"

#include "acquisition/sources/cpu/netburst/EventParser.h"

#include <algorithm>
#include <bit>
#include <functional>

namespace countertop::netburst {
namespace {

bool isStartedBy(const EventSetup& setup, const EventSetup& other)
{
    return setup.cascadeSource() && setup.cascadeSource() == other.number(Modifier::Counter);
}

/// Whether `other` is at work wherever `setup` is.
bool isCoveredBy(const EventSetup& setup, const EventSetup& other)
{
    const auto covers = [&](Modifier place) { return !other.has(place) || other.number(place) == setup.number(place); };
    return setup.has(Modifier::Msr) == other.has(Modifier::Msr) && covers(Modifier::Cpu) && covers(Modifier::Process);
}

/// The modifiers that a partner needs to be in the same place.
std::string placeOf(const EventSetup& setup)
{
    return setup.has(Modifier::Msr) ? ":msr" : "";
}

std::optional<EventSetup> companionOf(const EventSetup& setup)
{
    EventSetup companion{setup.id, findNamed(tables().events, setup.event->companion), setup.mask};
    if (setup.metric != nullptr && !setup.metric->companion.empty()) {
        companion = std::get<EventSetup>(parseEvent(std::string("perf/").append(setup.metric->companion)));
        companion.id = setup.id;
        companion.requiredEscr = setup.metric->companionEscr;
    }
    if (companion.event == nullptr)
        return std::nullopt;
    companion.capture = setup.capture;
    for (const Modifier place : {Modifier::Msr, Modifier::Cpu, Modifier::Process}) {
        if (const auto value = setup.number(place))
            companion.modifiers[place] = *value;
    }
    return companion;
}

/// A companion is there for its ESCR alone, so the same event behind any filter will do.
bool standsInFor(const EventSetup& other, const EventSetup& companion)
{
    return other.event == companion.event && other.escrValue() == companion.escrValue() && !other.cascadeSource() &&
           isCoveredBy(companion, other);
}

void addOnce(std::vector<EventSetup>& setups, const EventSetup& setup)
{
    if (std::ranges::none_of(setups, [&](const EventSetup& one) { return one.countsLike(setup); }))
        setups.push_back(setup);
}

} // namespace

bool reliesOn(const EventSetup& setup, const EventSetup& other)
{
    return (setup.countsTagsOf(other) || isStartedBy(setup, other)) && isCoveredBy(setup, other);
}

std::optional<Problem> missingPartner(const EventSetup& setup, std::span<const EventSetup> all)
{
    const auto lacks = [&](auto isPartner) {
        return std::ranges::none_of(
            all, [&](const EventSetup& other) { return isPartner(setup, other) && isCoveredBy(setup, other); });
    };
    if (const auto source = setup.cascadeSource(); source && lacks(isStartedBy)) {
        return Problem{
            Phrase::tr("%1 waits for an overflow of counter %2, which counts nothing.")
                .arg(setup.id)
                .arg(std::to_string(*source)),
            Phrase::tr("Count an event with :msr:counter=%1 too, and give it a :preset.").arg(std::to_string(*source))};
    }
    // With the complement it counts the clocks without tags, which is a known way to count all clocks.
    const Tagging tagging = setup.event->countsTags;
    const bool needsTags =
        (tagging == Tagging::FrontEnd || tagging == Tagging::Execution) && !setup.has(Modifier::Complement);
    if (!needsTags || !lacks(std::mem_fn(&EventSetup::countsTagsOf)))
        return std::nullopt;
    const std::string example = tagging == Tagging::FrontEnd
                                    ? "perf/uop_type:TAGLOADS"
                                    : "perf/packed_SP_uop:ALL:TAG" + std::to_string(std::countr_zero(setup.mask) % 4);
    return Problem{Phrase::tr("%1 counts tagged micro-operations, and nothing tags them.").arg(setup.id),
                   Phrase::tr("Count an event such as %1 too.").arg(example + placeOf(setup))};
}

std::vector<EventSetup> withPartners(std::span<const EventSetup> wanted, std::span<const EventSetup> all)
{
    std::vector<EventSetup> setups;
    for (const EventSetup& setup : wanted)
        addOnce(setups, setup);
    // It grows meanwhile, since a partner may have partners.
    for (std::size_t next = 0; next < setups.size(); ++next) {
        for (const EventSetup& other : all) {
            if (reliesOn(setups[next], other))
                addOnce(setups, other);
        }
    }
    for (std::size_t next = 0; next < setups.size(); ++next) {
        const std::optional<EventSetup> companion = companionOf(setups[next]);
        if (!companion)
            continue;
        const auto standIn = std::ranges::find_if(
            setups, [&needed = *companion](const EventSetup& one) { return standsInFor(one, needed); });
        if (standIn == setups.end() || (companion->requiredEscr != nullptr && standIn->has(Modifier::Counter)))
            setups.push_back(*companion);
        else if (companion->requiredEscr != nullptr)
            standIn->requiredEscr = companion->requiredEscr;
    }
    return setups;
}

} // namespace countertop::netburst
