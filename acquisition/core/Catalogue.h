#pragma once

#include "acquisition/core/Counter.h"
#include "acquisition/core/EventRequests.h"
#include "acquisition/core/Source.h"

#include <map>
#include <set>

namespace countertop {

/// A counter's place in one catalogue.
enum class CounterIndex : std::uint32_t {};

constexpr std::size_t position(CounterIndex index)
{
    return static_cast<std::size_t>(index);
}

using Selection = std::vector<CounterIndex>;

struct FurtherMachine {
    std::string host; ///< What stands before the @ in its ids.
    Machine machine;
};

/// The sources and counters of the machines on one timeline. Counters are only ever added, so an index stays valid.
class Catalogue {
public:
    Machine machine; ///< The first.
    std::vector<FurtherMachine> furtherMachines;
    std::set<std::string> departedHosts; ///< Of a live timeline: those that have been disconnected.
    std::vector<Source> sources;
    std::vector<Refusal> refusals; ///< Of the latest wishes, by the ids that those counters would have had.

    /// The first machine's, which is empty, and then the others'.
    std::vector<std::string> hosts() const;
    const Machine& machineOf(const std::string& host) const;
    /// Whether any machine is.
    bool isSimulated() const;

    /// A counter whose id is already here replaces that description and keeps its index.
    CounterIndex add(Counter counter);

    std::optional<CounterIndex> find(const CounterId& id) const;
    const Counter& operator[](CounterIndex index) const { return m_counters.at(position(index)); }
    std::size_t size() const { return m_counters.size(); }
    Selection all() const;
    /// These, followed by what else the derived ones among them need.
    Selection withOperands(Selection counters) const;
    /// These, followed by their caps and critical values.
    Selection withLimits(Selection counters) const;
    /// Those of the machines that are still connected.
    Selection withoutDeparted(Selection counters) const;
    /// Null unless the latest wish for that id was refused.
    const Refusal* refusalOf(const std::string& id) const;

private:
    std::vector<Counter> m_counters;
    std::map<CounterId, CounterIndex> m_indexOf;
};

} // namespace countertop
