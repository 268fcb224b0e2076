#pragma once

#include "acquisition/core/Catalogue.h"

#include <span>

namespace countertop {

/// A derived counter as its user wrote it. All but the id and the expression may be empty.
struct DerivedDefinition {
    std::string id;
    std::string expression;
    std::string unit; ///< In place of the one that follows from the operands.
    std::string name;
    std::string description;
    std::string needs; ///< A pattern that some counter must match: the expression holds for that hardware alone.

    bool operator==(const DerivedDefinition&) const = default;
};

/// Reads "NAME=EXPRESSION" or "NAME [UNIT]=EXPRESSION". Throws UsageError.
DerivedDefinition parseDerivedDefinition(std::string_view text);

/// The ids in braces, as far as the expression can be read.
std::vector<std::string> idsNamedBy(const DerivedDefinition& definition);

/// The counter that `wanted` defines. It may name counters of the catalogue, and any of the `others`, which hide
/// derived counters of the catalogue. Throws UsageError, which is an ExpressionError if it has a place.
Counter describeDerived(const Catalogue& catalogue, const DerivedDefinition& wanted,
                        std::span<const DerivedDefinition> others = {});

/// Those that can be computed from this catalogue. Of several with one id, the first that can.
std::vector<Counter> describeComputable(const Catalogue& catalogue, std::span<const DerivedDefinition> definitions);

/// The reverse of describeDerived().
DerivedDefinition definitionOf(const Counter& derived);

} // namespace countertop
