#include "acquisition/text/IdParts.h"

#include <array>
#include <cstdint>
#include <cstdio>

namespace countertop {

std::string idPart(std::string_view text)
{
    std::string part;
    for (const char c : text) {
        if (c >= 'A' && c <= 'Z')
            part += static_cast<char>(c - 'A' + 'a');
        else if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9'))
            part += c;
        else if (!part.empty() && part.back() != '-')
            part += '-';
    }
    if (part.ends_with('-'))
        part.pop_back();
    return part;
}

std::string shortHash(std::string_view text)
{
    if (text.starts_with(hashedPrefix))
        return idPart(text.substr(hashedPrefix.size()));
    // FNV-1a.
    std::uint32_t hash = 2'166'136'261U;
    for (const char c : text)
        hash = (hash ^ static_cast<unsigned char>(c)) * 16'777'619U;
    std::array<char, 7> digits{};
    std::snprintf(digits.data(), digits.size(), "%06x", hash >> 8U);
    return digits.data();
}

} // namespace countertop
