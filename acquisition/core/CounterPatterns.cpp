#include "acquisition/core/CounterPatterns.h"

#include "acquisition/text/Spelling.h"

#include <algorithm>

namespace countertop {

std::vector<std::string> splitPatterns(std::string_view list)
{
    std::vector<std::string> patterns(1);
    for (std::size_t i = 0; i < list.size(); ++i) {
        if (list.substr(i).starts_with("\\,"))
            patterns.back() += list[++i];
        else if (list[i] == ',')
            patterns.emplace_back();
        else
            patterns.back() += list[i];
    }
    for (std::string& pattern : patterns) {
        pattern.erase(0, pattern.find_first_not_of(' '));
        pattern.erase(pattern.find_last_not_of(' ') + 1);
    }
    std::erase(patterns, "");
    return patterns;
}

bool matchesPattern(std::string_view pattern, std::string_view id)
{
    // Only the latest star is ever retried, which keeps this quadratic at worst.
    std::size_t inPattern = 0;
    std::size_t inId = 0;
    std::size_t afterStar = std::string_view::npos;
    std::size_t starReach = 0;
    while (inId < id.size()) {
        if (inPattern < pattern.size() && pattern[inPattern] == '*') {
            afterStar = ++inPattern;
            starReach = inId;
        } else if (inPattern < pattern.size() && (pattern[inPattern] == '?' || pattern[inPattern] == id[inId])) {
            ++inPattern;
            ++inId;
        } else if (afterStar != std::string_view::npos) {
            inPattern = afterStar;
            inId = ++starReach;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*', inPattern) == std::string_view::npos;
}

bool matchesCounter(std::string_view pattern, const Counter& counter)
{
    if (isWithdrawn(counter))
        return false;
    // A mere "*" is not to bring in anything by way of a group.
    return matchesPattern(pattern, counter.id.text()) ||
           (pattern.find("group:") != std::string_view::npos &&
            std::ranges::any_of(counter.sets, [&](const std::string& set) {
                return matchesPattern(pattern, idOnHost(counter.host, "group:" + set).text());
            }));
}

std::vector<std::string> patternsFor(const std::string& host, std::span<const std::string> patterns)
{
    std::vector<std::string> bare;
    for (const std::string& pattern : patterns) {
        const std::size_t at = pattern.find('@');
        if (at == std::string::npos ? host.empty() : !host.empty() && matchesPattern(pattern.substr(0, at), host))
            bare.push_back(pattern.substr(at == std::string::npos ? 0 : at + 1));
    }
    return bare;
}

PatternMatches matchPatterns(const Catalogue& catalogue, std::span<const std::string> patterns)
{
    PatternMatches matches;
    const Selection all = catalogue.all();
    std::vector<bool> taken(catalogue.size());
    for (const std::string& pattern : patterns) {
        bool matched = false;
        for (const CounterIndex counter : all) {
            if (!matchesCounter(pattern, catalogue[counter]))
                continue;
            matched = true;
            if (!taken[position(counter)])
                matches.counters.push_back(counter);
            taken[position(counter)] = true;
        }
        if (!matched)
            matches.unmatched.push_back(pattern);
    }
    return matches;
}

std::vector<CounterId> nearestIds(const Catalogue& catalogue, std::string_view pattern)
{
    constexpr std::size_t mostSuggestions = 3;
    std::vector<std::string> ids;
    for (const CounterIndex index : catalogue.all()) {
        const Counter& counter = catalogue[index];
        if (pattern.find("group:") == std::string_view::npos) {
            ids.push_back(counter.id.text());
            continue;
        }
        for (const std::string& set : counter.sets) {
            if (const std::string group = idOnHost(counter.host, "group:" + set).text();
                std::ranges::count(ids, group) == 0)
                ids.push_back(group);
        }
    }
    const std::vector<std::string> nearest = nearestSpellings(pattern, ids, Likeness::OfAPart, mostSuggestions);
    return {nearest.begin(), nearest.end()};
}

} // namespace countertop
