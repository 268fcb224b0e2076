#include "acquisition/core/Catalogue.h"

#include <algorithm>

namespace countertop {

std::vector<std::string> Catalogue::hosts() const
{
    std::vector<std::string> all(1);
    for (const FurtherMachine& further : furtherMachines)
        all.push_back(further.host);
    return all;
}

const Machine& Catalogue::machineOf(const std::string& host) const
{
    const auto further = std::ranges::find(furtherMachines, host, &FurtherMachine::host);
    return further != furtherMachines.end() ? further->machine : machine;
}

bool Catalogue::isSimulated() const
{
    return machine.simulated || std::ranges::any_of(furtherMachines, [](const FurtherMachine& further) {
               return further.machine.simulated;
           });
}

CounterIndex Catalogue::add(Counter counter)
{
    const auto [entry, isNew] = m_indexOf.try_emplace(counter.id, static_cast<CounterIndex>(m_counters.size()));
    if (isNew)
        m_counters.push_back(std::move(counter));
    else
        m_counters[position(entry->second)] = std::move(counter);
    return entry->second;
}

std::optional<CounterIndex> Catalogue::find(const CounterId& id) const
{
    const auto entry = m_indexOf.find(id);
    return entry == m_indexOf.end() ? std::nullopt : std::optional(entry->second);
}

Selection Catalogue::withOperands(Selection counters) const
{
    for (const CounterIndex counter : Selection(counters)) {
        const std::optional<Derivation>& derivation = (*this)[counter].derivation;
        if (!derivation)
            continue;
        for (const CounterId& id : derivation->operands) {
            if (const auto operand = find(id); operand && std::ranges::count(counters, *operand) == 0)
                counters.push_back(*operand);
        }
    }
    return counters;
}

Selection Catalogue::withLimits(Selection counters) const
{
    const Selection limited = counters;
    for (const CounterIndex index : all()) {
        const auto isLimitedByIt = [&](CounterIndex other) { return isLimitOf((*this)[index], (*this)[other]); };
        if ((*this)[index].limitOf && std::ranges::any_of(limited, isLimitedByIt) &&
            std::ranges::count(limited, index) == 0)
            counters.push_back(index);
    }
    return counters;
}

Selection Catalogue::withoutDeparted(Selection counters) const
{
    std::erase_if(counters, [this](CounterIndex one) { return departedHosts.contains((*this)[one].host); });
    return counters;
}

const Refusal* Catalogue::refusalOf(const std::string& id) const
{
    const auto refusal = std::ranges::find(refusals, id, &Refusal::id);
    return refusal == refusals.end() ? nullptr : &*refusal;
}

Selection Catalogue::all() const
{
    Selection indices(size());
    for (std::size_t i = 0; i < indices.size(); ++i)
        indices[i] = static_cast<CounterIndex>(i);
    return indices;
}

} // namespace countertop
