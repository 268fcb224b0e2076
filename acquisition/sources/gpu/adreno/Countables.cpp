#include "acquisition/sources/gpu/adreno/Countables.h"

#include "acquisition/text/Spelling.h"
#include "acquisition/text/Text.h"

namespace countertop::adreno {
namespace {

/// Lists are narrow, and the binning pipe's countables are named as their twins are.
std::string shortNameOf(const CounterGroup& group, const Countable& countable)
{
    constexpr std::string_view usualStart = "PERF_";
    const std::string name(countable.name.substr(countable.name.starts_with(usualStart) ? usualStart.size() : 0));
    return group.name.starts_with("BV_") ? "BV_" + name : name;
}

} // namespace

std::string idOf(const CounterGroup& group, const Countable& countable)
{
    return std::string(idPrefix).append(group.name).append("/").append(countable.name);
}

Counter counterFor(const CounterGroup& group, const Countable& countable)
{
    const std::string groupName(group.name);
    return {.id = CounterId(idOf(group, countable)),
            .name = {"%1", {shortNameOf(group, countable)}},
            .description = Phrase::tr("Countable %1 of the GPU's %2 (%3), for all programs together.")
                               .arg(std::to_string(countable.selector))
                               .arg(std::string(group.block))
                               .arg(groupName),
            .group = Phrase::tr("Adreno %1").arg(groupName),
            .kind = countable.type.kind,
            .unit = countable.type.unit,
            .source = "adreno"};
}

Problem noSuchCountable(const Chip& chip, std::span<const CounterGroup> groups, const std::string& id)
{
    std::vector<std::string> ids;
    for (const CounterGroup& group : groups) {
        for (const Countable& countable : group.countables)
            ids.push_back(idOf(group, countable));
    }
    const std::string_view typed = std::string_view(id).substr(id.starts_with(idPrefix) ? idPrefix.size() : 0);
    return {Phrase::tr("The %1 has no countable %2.").arg(chip.name()).arg(id),
            Phrase::tr("The nearest is %1; 'countertop list --hardware %2' shows them all.")
                .arg(nearestSpelling(typed, ids, Likeness::OfAPart))
                .arg(std::string(chip.generation))};
}

Problem noCatalogueFor(const Chip& chip)
{
    return {Phrase::tr("There is no catalogue of the %1's counters.").arg(chip.name()),
            Phrase::tr("These generations have one: %1.").arg(facts::listOf(cataloguedGenerations()))};
}

} // namespace countertop::adreno
