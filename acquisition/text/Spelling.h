#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace countertop {

enum class Likeness : bool {
    OfTheWhole,
    OfAPart, ///< "faults" is near "perf/page-faults".
};

/// The choices that take the fewest edits, whatever the case, and those that take one more. Up to `most`, best first.
std::vector<std::string> nearestSpellings(std::string_view typed, std::span<const std::string> choices,
                                          Likeness likeness, std::size_t most);

/// Empty if there is no choice.
std::string nearestSpelling(std::string_view typed, std::span<const std::string> choices,
                            Likeness likeness = Likeness::OfTheWhole);

} // namespace countertop
