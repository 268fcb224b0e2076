#include "acquisition/stream/StreamFields.h"

#include "acquisition/stream/CatalogueJson.h"
#include "acquisition/stream/StreamFormat.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace countertop {

std::optional<std::int64_t> wholeNumberOf(const nlohmann::json& value)
{
    constexpr double largest = 4e18;
    if (!value.is_number() || std::abs(value.get<double>()) > largest)
        return std::nullopt;
    return value.is_number_float() ? std::llround(value.get<double>()) : value.get<std::int64_t>();
}

std::optional<double> sampleValueOf(const nlohmann::json& value)
{
    const bool isUsable = value.is_number() && std::abs(value.get<double>()) <= largestStreamValue;
    return isUsable ? std::optional(value.get<double>()) : std::nullopt;
}

std::optional<Duration> stepOfBlock(const nlohmann::json& object)
{
    const std::int64_t every = wholeNumberOf(memberOf(object, "every")).value_or(0);
    return every > 0 && every <= Duration(longestBlockStep).count() ? std::optional(Duration(every)) : std::nullopt;
}

Duration lengthOfBlock(const nlohmann::json& object)
{
    const std::optional<Duration> every = stepOfBlock(object);
    if (!every)
        return 0s;
    std::size_t longest = 0;
    for (const nlohmann::json& values : memberOf(object, "values"))
        longest = std::max(longest, values.is_array() ? values.size() : 0);
    return *every * static_cast<std::int64_t>(longest);
}

std::string shortened(std::string text, std::size_t bytes)
{
    // Not in the middle of a character.
    while (bytes > 0 && bytes < text.size() && (static_cast<unsigned char>(text[bytes]) & 0xC0U) == 0x80)
        --bytes;
    text.resize(std::min(text.size(), bytes));
    return text;
}

} // namespace countertop
