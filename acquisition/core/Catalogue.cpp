#include "acquisition/core/Catalogue.h"

namespace countertop {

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

Selection Catalogue::all() const
{
    Selection indices(size());
    for (std::size_t i = 0; i < indices.size(); ++i)
        indices[i] = static_cast<CounterIndex>(i);
    return indices;
}

} // namespace countertop
