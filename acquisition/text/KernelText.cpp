#include "acquisition/text/KernelText.h"

#include "acquisition/text/Integers.h"

#include <algorithm>

namespace countertop {

std::optional<std::uint64_t> parseCount(std::string_view text)
{
    return parseWhole<std::uint64_t>(trimmed(text));
}

std::optional<std::int64_t> parseSigned(std::string_view text)
{
    return parseWhole<std::int64_t>(trimmed(text));
}

std::vector<int> parseCpuList(std::string_view text)
{
    std::string spaced(text);
    std::ranges::replace(spaced, ',', ' ');
    std::vector<int> cpus;
    for (std::string_view rest = spaced; !trimmed(rest).empty();) {
        const std::string_view item = takeWord(rest);
        const auto first = numberAfter(item.substr(0, item.find('-')), "");
        const auto last = numberAfter(item.substr(item.find('-') + 1), "");
        for (int cpu = first.value_or(0); first && last && cpu <= *last; ++cpu)
            cpus.push_back(cpu);
    }
    return cpus;
}

std::optional<int> numberAfter(std::string_view name, std::string_view prefix)
{
    // Twice as many CPUs as Linux can be built for, and more than there are of any device.
    constexpr std::uint64_t highest = 16'383;
    const auto number = name.starts_with(prefix) ? parseCount(name.substr(prefix.size())) : std::nullopt;
    if (!number || *number > highest)
        return std::nullopt;
    return static_cast<int>(*number);
}

std::string_view takeLine(std::string_view& text)
{
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

std::string_view takeWord(std::string_view& text)
{
    skipBlanks(text);
    const std::string_view word(text.begin(), std::ranges::find_if(text, isBlank));
    text.remove_prefix(word.size());
    return word;
}

std::optional<std::uint64_t> takeCount(std::string_view& text)
{
    return parseCount(takeWord(text));
}

std::optional<std::string_view> lineAfter(std::string_view text, std::string_view key)
{
    while (!text.empty()) {
        const std::string_view line = takeLine(text);
        if (line.starts_with(key))
            return line.substr(key.size());
    }
    return std::nullopt;
}

std::optional<std::uint64_t> countAfter(std::string_view text, std::string_view key)
{
    std::string_view rest = lineAfter(text, key).value_or("");
    return takeCount(rest);
}

} // namespace countertop
