#include "models/compare/FunctionMatcher.h"

#include <algorithm>

namespace countertop {

void FunctionMatcher::add(std::size_t side, std::span<const StackFunction> functions)
{
    for (const StackFunction& function : functions) {
        std::set<std::string>& names = m_sides.at(side).namesOfModules[function.module];
        if (function.kind == StackFunction::Kind::Named)
            names.insert(function.name);
        m_sides.at(side).builds.insert(function.buildId);
    }
}

void FunctionMatcher::pairModules()
{
    const auto& [ofA, ofB] = std::tie(m_sides[0].namesOfModules, m_sides[1].namesOfModules);
    std::multimap<std::string_view, const std::string*> onlyInA;
    for (const auto& [module, names] : ofA) {
        for (auto name = names.begin(); name != names.end() && !ofB.contains(module); ++name)
            onlyInA.emplace(*name, &module);
    }
    for (const auto& [module, names] : ofB) {
        std::map<std::string, std::size_t> shared;
        for (auto name = names.begin(); name != names.end() && !ofA.contains(module); ++name) {
            for (auto [one, end] = onlyInA.equal_range(*name); one != end; ++one)
                ++shared[*one->second];
        }
        const auto best = std::ranges::max_element(shared, {}, [](const auto& one) { return one.second; });
        if (best != shared.end() && 2 * best->second >= std::min(names.size(), ofA.at(best->first).size()) &&
            !m_pairedModules.contains(best->first))
            m_pairedModules[best->first] = module;
    }
}

StackFunction FunctionMatcher::common(StackFunction function) const
{
    if (const auto paired = m_pairedModules.find(function.module); paired != m_pairedModules.end())
        function.module = paired->second;
    const auto hasBuild = [&](const Side& side) {
        return !function.buildId.empty() && side.builds.contains(function.buildId);
    };
    if (function.kind == StackFunction::Kind::Unnamed && !m_sides[1].builds.empty() &&
        !std::ranges::all_of(m_sides, hasBuild))
        return StackFunction::unknown(function.module);
    return function;
}

} // namespace countertop
