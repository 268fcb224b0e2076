#include "acquisition/sources/gpu/adreno/AdrenoLibrary.h"

#include "acquisition/sources/gpu/adreno/Countables.h"
#include "acquisition/text/Text.h"

#include <algorithm>
#include <utility>

namespace countertop {
namespace adreno {
namespace {

/// One register of each slot, under `key`, if they have it.
template <typename Member>
void addSlotRegisters(Explanation::Encoding& encoding, const char* key, const CounterGroup& group, Member member)
{
    std::vector<std::string> addresses;
    for (const CounterSlot& slot : group.counterSlots) {
        if (const std::optional<std::uint32_t> address = slot.*member)
            addresses.push_back(facts::hexOf(*address, 4));
    }
    if (!addresses.empty())
        encoding.emplace_back(key, facts::listOf(addresses));
}

Explanation explanationOf(const CounterGroup& group, const Countable& countable)
{
    const auto reserved = static_cast<int>(std::ranges::count(group.counterSlots, true, &CounterSlot::isReserved));
    Explanation::Encoding encoding{{"selector", std::int64_t{countable.selector}},
                                   {"slots", std::int64_t{group.slotCount}},
                                   {"reserved_slots", std::int64_t{reserved}},
                                   {"type", std::string(countable.type.name)},
                                   {"result", std::string(countable.type.result)}};
    std::vector<std::string> drivers;
    if (group.kgslId) {
        encoding.emplace_back("kgsl_group", std::int64_t{*group.kgslId});
        drivers.emplace_back("kgsl");
    }
    if (group.isInStream)
        drivers.emplace_back("msm");
    encoding.emplace_back("drivers", drivers.empty() ? "none" : facts::listOf(drivers));
    addSlotRegisters(encoding, "select_registers", group, &CounterSlot::select);
    addSlotRegisters(encoding, "low_registers", group, &CounterSlot::low);
    addSlotRegisters(encoding, "high_registers", group, &CounterSlot::high);
    addSlotRegisters(encoding, "enable_registers", group, &CounterSlot::enable);
    addSlotRegisters(encoding, "clear_registers", group, &CounterSlot::clear);
    Counter counter = counterFor(group, countable);
    const int usable = group.slotCount - reserved;
    counter.slotPool = std::string(idPrefix).append(group.name);
    counter.slotNeed = {usable, (std::uint64_t{1} << usable) - 1};
    return {std::move(counter), std::move(encoding)};
}

class JoinedLibrary final : public EventLibrary {
public:
    JoinedLibrary(std::unique_ptr<EventLibrary> general, const Chip& chip)
        : m_general(std::move(general))
        , m_own(chip)
    {
    }

    Phrase name() const override { return m_general->name(); }

    std::vector<Counter> events() const override
    {
        std::vector<Counter> all = m_general->events();
        std::ranges::move(m_own.events(), std::back_inserter(all));
        return all;
    }

    std::vector<EventField> fieldsOf(const CounterId& event) const override { return libraryOf(event).fieldsOf(event); }
    std::variant<Explanation, Problem> explain(const CounterId& id) const override { return libraryOf(id).explain(id); }
    std::optional<Problem> conflictAmong(std::span<const CounterId> ids) const override
    {
        return m_general->conflictAmong(ids);
    }

private:
    const EventLibrary& libraryOf(const CounterId& id) const
    {
        return id.text().starts_with(idPrefix) ? m_own : std::as_const(*m_general);
    }

    std::unique_ptr<EventLibrary> m_general;
    AdrenoLibrary m_own;
};

} // namespace
} // namespace adreno

AdrenoLibrary::AdrenoLibrary(const adreno::Chip& chip)
    : m_chip(chip)
    , m_groups(adreno::groupsOf(chip))
{
}

Phrase AdrenoLibrary::name() const
{
    return {"%1", {m_chip.name()}};
}

std::vector<Counter> AdrenoLibrary::events() const
{
    std::vector<Counter> all;
    for (const adreno::CounterGroup& group : m_groups) {
        for (const adreno::Countable& countable : group.countables)
            all.push_back(adreno::counterFor(group, countable));
    }
    return all;
}

std::variant<Explanation, Problem> AdrenoLibrary::explain(const CounterId& id) const
{
    const std::string_view typed =
        std::string_view(id.text()).substr(id.text().starts_with(adreno::idPrefix) ? adreno::idPrefix.size() : 0);
    const std::size_t slash = typed.find('/');
    const bool namesGroup = slash != std::string_view::npos;
    for (const adreno::CounterGroup& group : m_groups) {
        const auto countable =
            std::ranges::find(group.countables, typed.substr(namesGroup ? slash + 1 : 0), &adreno::Countable::name);
        if (countable != group.countables.end() && (!namesGroup || typed.substr(0, slash) == group.name))
            return adreno::explanationOf(group, *countable);
    }
    return adreno::noSuchCountable(m_chip, m_groups, id.text());
}

std::unique_ptr<EventLibrary> joinedWithAdreno(std::unique_ptr<EventLibrary> general, const adreno::Chip& chip)
{
    return std::make_unique<adreno::JoinedLibrary>(std::move(general), chip);
}

} // namespace countertop
