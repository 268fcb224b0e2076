#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

namespace countertop {

/// Removes `label` and the number after it from the front of `text`. On failure `text` is left as it was.
inline std::optional<std::uint32_t> takeLabelledNumber(std::string_view& text, std::string_view label, int base = 10)
{
    if (!text.starts_with(label))
        return std::nullopt;
    std::uint32_t number = 0;
    const auto [end, error] = std::from_chars(text.data() + label.size(), text.data() + text.size(), number, base);
    if (error != std::errc{})
        return std::nullopt;
    text.remove_prefix(end - text.data());
    return number;
}

} // namespace countertop
