#pragma once

#include "acquisition/core/Catalogue.h"

namespace countertop {

/// Splits "cpu/load, power/*" at its commas; "\," is a comma within a pattern. Empty parts are dropped.
std::vector<std::string> splitPatterns(std::string_view list);

/// "*" stands for any text, slashes included, and "?" for one character.
bool matchesPattern(std::string_view pattern, std::string_view id);

/// A derived counter that its user has deleted. No pattern matches it.
inline bool isWithdrawn(const Counter& counter)
{
    return counter.derivation && counter.derivation->isWithdrawn;
}

/// By its id, or as "group:NAME" by a ready group that it is in.
bool matchesCounter(std::string_view pattern, const Counter& counter);

/// The patterns that concern one machine, without its name. The first machine has no `host`.
std::vector<std::string> patternsFor(const std::string& host, std::span<const std::string> patterns);

struct PatternMatches {
    Selection counters; ///< In the order of the patterns, each once.
    std::vector<std::string> unmatched;
};

PatternMatches matchPatterns(const Catalogue& catalogue, std::span<const std::string> patterns);

/// Up to three ids that are spelled most like `pattern`, best first.
std::vector<CounterId> nearestIds(const Catalogue& catalogue, std::string_view pattern);

} // namespace countertop
