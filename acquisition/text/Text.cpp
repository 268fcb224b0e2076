#include "acquisition/text/Text.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <limits>

namespace countertop::facts {

std::vector<std::string_view> splitAt(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::optional<std::int64_t> parseInteger(std::string_view text)
{
    const bool isNegative = text.starts_with('-');
    text.remove_prefix(isNegative ? 1 : 0);
    const bool isHex = equalsIgnoringCase(text.substr(0, 2), "0x");
    text.remove_prefix(isHex ? 2 : 0);

    // from_chars leaves this alone if the number is out of range.
    constexpr std::uint64_t largest = std::numeric_limits<std::int64_t>::max();
    std::uint64_t magnitude = largest;
    const char* const begin = text.data();
    const char* const end = begin + text.size();
    if (text.empty() || std::from_chars(begin, end, magnitude, isHex ? 16 : 10).ptr != end)
        return std::nullopt;
    return static_cast<std::int64_t>(std::min(magnitude, largest)) * (isNegative ? -1 : 1);
}

bool equalsIgnoringCase(std::string_view a, std::string_view b)
{
    return std::ranges::equal(a, b,
                              [](unsigned char x, unsigned char y) { return std::tolower(x) == std::tolower(y); });
}

std::string hexOf(std::uint64_t value, int fewestDigits)
{
    std::array<char, 16> digits{};
    const std::string text(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value, 16).ptr);
    return "0x" + std::string(std::max(fewestDigits - static_cast<int>(text.size()), 0), '0') + text;
}

std::string listOf(const std::vector<std::string>& items)
{
    std::string list;
    for (const std::string& item : items)
        list.append(list.empty() ? "" : ", ").append(item);
    return list;
}

std::string listOf(const std::vector<int>& numbers)
{
    std::vector<std::string> items(numbers.size());
    std::ranges::transform(numbers, items.begin(), [](int number) { return std::to_string(number); });
    return listOf(items);
}

} // namespace countertop::facts
