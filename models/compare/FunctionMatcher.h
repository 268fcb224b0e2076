#pragma once

#include "acquisition/core/Stack.h"

#include <array>
#include <map>
#include <set>

namespace countertop {

/// Tells which functions of two builds are the same, by their modules and names and never by their addresses.
class FunctionMatcher {
public:
    /// Any number of times for each of the sides 0 and 1.
    void add(std::size_t side, std::span<const StackFunction> functions);
    /// A module that only one side has is taken for one that only the other has if they share most of their names, as
    /// ./old and ./new do.
    void pairModules();
    /// As both sides know it. Code without names is one function for each module, unless both have its build.
    StackFunction common(StackFunction function) const;

private:
    struct Side {
        std::map<std::string, std::set<std::string>> namesOfModules;
        std::set<std::string> builds;
    };

    std::array<Side, 2> m_sides;
    std::map<std::string, std::string> m_pairedModules;
};

} // namespace countertop
