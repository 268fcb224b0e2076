#include "acquisition/sources/cpu/perf/VendorEvents.h"

#include <algorithm>

namespace countertop {
namespace {

std::optional<Problem> checkVendorOptions(const std::string& event, std::span<const std::string> words,
                                          std::span<const LibpfmOption> options)
{
    std::vector<std::string> choices;
    for (const LibpfmOption& option : options)
        choices.push_back(option.type == LibpfmOption::Type::Number ? option.name + "=N" : option.name);
    for (const std::string& word : words) {
        const std::string key = lowerCaseSpelling(word.substr(0, word.find('=')));
        const auto isIt = [&](const LibpfmOption& option) { return lowerCaseSpelling(option.name) == key; };
        const bool isRawMask = word.starts_with("0x") && parseCodeNumber(word);
        if (word.find(',') != std::string::npos || (!isRawMask && std::ranges::none_of(options, isIt)))
            return unknownOption(event, word, choices);
    }
    return std::nullopt;
}

/// The library only says that it refuses. What would help is found by trying.
Problem explainVendorRefusal(const std::string& event, std::span<const std::string> words,
                             std::span<const LibpfmOption> options)
{
    const auto spelledWithout = [&](const std::string* left) {
        std::string text = event;
        for (const std::string& word : words)
            text += &word == left ? "" : ':' + word;
        return text;
    };
    const std::string whole = spelledWithout(nullptr);
    for (const std::string& word : words) {
        const std::string rest = spelledWithout(&word);
        if (!encodeWithLibpfm(rest))
            continue;
        const std::string key = word.substr(0, word.find('='));
        if (const auto highest = highestVendorValue(rest, key)) {
            return {Phrase::tr("\":%1\" is out of range for %2.").arg(word).arg(event),
                    Phrase::tr("The highest is \":%1=%2\".").arg(key).arg(std::to_string(*highest))};
        }
        return {Phrase::tr("\":%1\" does not go with the rest of %2.").arg(word).arg(whole),
                Phrase::tr("The nearest is perf/%1.").arg(rest)};
    }
    for (const std::string& start : {whole, event}) {
        for (const LibpfmOption& option : options) {
            const std::string masked = start + ':' + option.name;
            if (option.type == LibpfmOption::Type::Mask && encodeWithLibpfm(masked)) {
                return {Phrase::tr("%1 needs a mask that suits it.").arg(whole),
                        Phrase::tr("One choice is perf/%1.").arg(masked)};
            }
        }
    }
    return {Phrase::tr("libpfm4 cannot encode %1 for this kernel.").arg(whole),
            Phrase::tr("See whether its PMU is in /sys/bus/event_source/devices.")};
}

} // namespace

Counter vendorCounterOf(const LibpfmEvent& event)
{
    return eventCounter(event.name, Phrase{"%1", {event.description}},
                        Phrase::tr("Events of %1").arg(event.pmuDescription));
}

std::optional<PerfResult<VendorEvent>> findVendorEvent(const EventSpelling& spelling)
{
    // Manuals write "EVENT.MASK".
    std::vector<std::string> words = splitSpelling(spelling.event, '.');
    const std::string name = words.front();
    words.erase(words.begin());
    words.insert(words.end(), spelling.options.begin(), spelling.options.end());

    const std::optional<LibpfmEvent> event = findLibpfmEvent(name);
    if (!event)
        return std::nullopt;
    const std::vector<LibpfmOption> options = libpfmOptionsOf(name);
    if (auto problem = checkVendorOptions(name, words, options))
        return *problem;

    LibpfmEvent chosen = *event;
    for (const std::string& word : words) {
        chosen.name += ':' + word;
        for (const LibpfmOption& option : options) {
            if (option.type == LibpfmOption::Type::Mask && lowerCaseSpelling(option.name) == lowerCaseSpelling(word))
                chosen.description += " (" + option.description + ')';
        }
    }
    const std::optional<PerfEventCode> code = encodeWithLibpfm(chosen.name);
    if (!code)
        return explainVendorRefusal(name, words, options);
    return VendorEvent{vendorCounterOf(chosen), *code};
}

std::optional<std::uint64_t> highestVendorValue(const std::string& event, const std::string& modifier)
{
    const std::string start = event + ':' + modifier + '=';
    for (std::uint64_t value = 0xffff'ffff; value > 0; value >>= 1U) {
        if (encodeWithLibpfm(start + std::to_string(value)))
            return value;
    }
    return std::nullopt;
}

} // namespace countertop
