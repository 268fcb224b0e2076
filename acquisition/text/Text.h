#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace countertop::facts {

/// Empty parts are kept.
std::vector<std::string_view> splitAt(std::string_view text, char separator);

/// Decimal, or hexadecimal after "0x", with an optional minus. One that is too large becomes the largest there is.
std::optional<std::int64_t> parseInteger(std::string_view text);

bool equalsIgnoringCase(std::string_view a, std::string_view b);

/// Such as "0x00039000".
std::string hexOf(std::uint64_t value, int fewestDigits = 1);

/// With commas between them.
std::string listOf(const std::vector<std::string>& items);
std::string listOf(const std::vector<int>& numbers);

} // namespace countertop::facts
