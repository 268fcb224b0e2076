#include "acquisition/text/Spelling.h"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <tuple>
#include <utility>

namespace countertop {
namespace {

std::size_t editsBetween(std::string_view typed, std::string_view choice, Likeness likeness)
{
    const auto lower = [](char c) { return std::tolower(static_cast<unsigned char>(c)); };
    std::vector<std::size_t> row(choice.size() + 1, 0);
    if (likeness == Likeness::OfTheWhole)
        std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : typed) {
        if (letter == '*')
            continue;
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (lower(letter) == lower(choice[i - 1]) ? 0 : 1);
            diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
        }
    }
    return likeness == Likeness::OfTheWhole ? row.back() : std::ranges::min(row);
}

} // namespace

std::vector<std::string> nearestSpellings(std::string_view typed, std::span<const std::string> choices,
                                          Likeness likeness, std::size_t most)
{
    constexpr std::size_t longestCompared = 200;
    std::vector<std::tuple<std::size_t, std::size_t, std::size_t>> ranked;
    ranked.reserve(choices.size());
    for (const std::string& choice : choices) {
        ranked.emplace_back(editsBetween(typed.substr(0, longestCompared), choice, likeness),
                            likeness == Likeness::OfAPart ? choice.size() : 0, ranked.size());
    }
    std::ranges::sort(ranked);

    std::vector<std::string> nearest;
    for (const auto& [edits, length, place] : ranked) {
        if (nearest.size() == most || edits > std::get<0>(ranked.front()) + 1)
            break;
        nearest.push_back(choices[place]);
    }
    return nearest;
}

std::string nearestSpelling(std::string_view typed, std::span<const std::string> choices, Likeness likeness)
{
    return choices.empty() ? std::string() : nearestSpellings(typed, choices, likeness, 1).front();
}

} // namespace countertop
