#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace countertop {

/// The stored spellings of an enumeration's values, in the order of those values.
template <typename Enum, std::size_t Size>
struct NameTable {
    std::array<std::string_view, Size> names;

    constexpr std::string_view nameOf(Enum value) const { return names.at(static_cast<std::size_t>(value)); }

    constexpr std::optional<Enum> find(std::string_view name) const
    {
        const auto found = std::ranges::find(names, name);
        if (found == names.end())
            return std::nullopt;
        return static_cast<Enum>(found - names.begin());
    }
};

} // namespace countertop
