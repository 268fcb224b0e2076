#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

namespace countertop {

/// Removes `label` and the number after it from the front of `text`. On failure `text` is left as it was.
template <typename Integer = std::uint32_t>
std::optional<Integer> takeLabelledNumber(std::string_view& text, std::string_view label, int base = 10)
{
    if (!text.starts_with(label))
        return std::nullopt;
    Integer number = 0;
    const auto [end, error] = std::from_chars(text.data() + label.size(), text.data() + text.size(), number, base);
    if (error != std::errc{})
        return std::nullopt;
    text.remove_prefix(end - text.data());
    return number;
}

/// None unless all of the text is one number that fits.
template <typename Integer>
std::optional<Integer> parseWhole(std::string_view text, int base = 10)
{
    const std::optional<Integer> number = takeLabelledNumber<Integer>(text, "", base);
    return text.empty() ? number : std::nullopt;
}

} // namespace countertop
