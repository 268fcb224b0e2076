#pragma once

#include "acquisition/sources/cpu/netburst/Modifiers.h"

#include <map>

namespace countertop::netburst {

/// An event with its masks and modifiers, and the register values that they stand for.
struct EventSetup {
    std::string id;
    const Event* event = nullptr;
    std::uint64_t mask = 0;
    std::uint64_t capture = escr::user | escr::kernel; ///< As the ESCR's bits.
    const ReplayMetric* metric = nullptr;
    const Escr* requiredEscr = nullptr;
    std::map<Modifier, std::int64_t> modifiers; ///< Flags that are off are left out.

    bool has(Modifier modifier) const { return modifiers.contains(modifier); }
    std::optional<int> number(Modifier modifier) const;

    std::uint64_t escrValue() const;
    std::uint64_t cccrValue() const;
    std::uint64_t preset() const;
    std::uint64_t tags() const;

    /// As libpfm4 gives it, but with the replay metric. Nothing if it has no place for some part of this.
    std::optional<std::uint64_t> perfConfig() const;

    /// The counter whose overflow starts this one, if it is cascaded.
    std::optional<int> cascadeSource() const;

    /// Whether one physical counter serves both.
    bool countsLike(const EventSetup& other) const;

    /// Whether this counts what `other` tags.
    bool countsTagsOf(const EventSetup& other) const;

    /// Why no machine can count it as it stands, although it has an encoding.
    std::optional<Problem> obstacle() const;

    Counter counter() const;
};

/// Such as "perf/instr_retired".
Counter counterFor(const Event& event);

/// "Add :msr", for an id that perf cannot serve.
Phrase msrRemedy(const EventSetup& setup);

} // namespace countertop::netburst
