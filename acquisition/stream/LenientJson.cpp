#include "acquisition/stream/LenientJson.h"

#include "acquisition/text/Windows1252.h"

#include <nlohmann/json.hpp>

#include <string>

namespace countertop {
namespace {

/// As Python, awk and printf spell them.
std::size_t lengthOfNonNumber(std::string_view text)
{
    const std::size_t sign = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
    for (const std::string_view word : {"NaN", "nan", "Infinity", "inf"}) {
        if (text.substr(sign).starts_with(word))
            return sign + word.size();
    }
    return 0;
}

std::string withNonNumbersAsNull(std::string_view line)
{
    std::string mended;
    bool isInString = false;
    while (!line.empty()) {
        const std::size_t nonNumber = isInString ? 0 : lengthOfNonNumber(line);
        const std::size_t length = isInString && line.size() > 1 && line.front() == '\\' ? 2 : 1;
        isInString = isInString != (line.front() == '"');
        mended += nonNumber > 0 ? std::string_view("null") : line.substr(0, length);
        line.remove_prefix(nonNumber > 0 ? nonNumber : length);
    }
    return mended;
}

} // namespace

nlohmann::json parseLeniently(std::string_view line)
{
    const auto parse = [](std::string_view text) { return nlohmann::json::parse(text, nullptr, false); };
    if (nlohmann::json strict = parse(line); !strict.is_discarded())
        return strict;
    const std::string mended = withNonNumbersAsNull(line);
    nlohmann::json lenient = parse(mended);
    return lenient.is_discarded() ? parse(fromWindows1252(mended)) : std::move(lenient);
}

} // namespace countertop
