#pragma once

#include "acquisition/core/Catalogue.h"

#include <set>

namespace countertop {

/// Which counters to read. It names none by its index, so it holds for any machine, and as a catalogue grows.
struct SelectionRule {
    bool takesDefaults = false;
    std::vector<std::string> patterns;
    std::vector<std::string> patternsWithLimits; ///< The caps of what they match come too.
    std::set<CounterId> added;
    std::set<CounterId> removed;

    /// The defaults, unless there are patterns.
    static SelectionRule of(const std::vector<std::string>& patterns) { return {patterns.empty(), patterns}; }

    /// In the order of the members, each once.
    Selection choose(const Catalogue& catalogue) const;
    /// Adds what it chooses among the counters after the first `knownBefore`. Nothing that is being read is dropped.
    void extend(Selection& selection, const Catalogue& grown, std::size_t knownBefore) const;
    /// Adds and removes ids until it chooses just these. What it says of ids that the catalogue lacks stays.
    void adjustTo(const Selection& selection, const Catalogue& catalogue);
};

} // namespace countertop
