#include "acquisition/sources/cpu/perf/EventSpelling.h"

#include "acquisition/text/Integers.h"
#include "acquisition/text/KernelText.h"
#include "acquisition/text/Spelling.h"
#include "acquisition/text/Text.h"

#include <algorithm>
#include <cctype>
#include <limits>

namespace countertop {
namespace {

/// Fills in the PMU and the event, and returns the words after them.
std::vector<std::string> takeEventName(std::string_view text, EventSpelling& spelling)
{
    std::size_t end = 0;
    if (const std::size_t slash = text.find('/'); slash != std::string_view::npos) {
        spelling.pmu = text.substr(0, slash);
        text.remove_prefix(slash + 1);
        end = text.find_first_of("/:");
    } else {
        // libpfm4 puts "::" between a PMU and its event.
        const std::size_t colon = text.find(':');
        end = colon != std::string_view::npos && colon == text.find("::") ? text.find(':', colon + 2) : colon;
    }
    spelling.event = text.substr(0, end);
    text.remove_prefix(spelling.event.size());
    if (text.empty() || text == "/")
        return {};
    return splitSpelling(text.substr(text.starts_with("/:") ? 2 : 1), ':');
}

std::optional<Problem> takeTargetModifier(const std::string& word, EventSpelling& spelling)
{
    if (spelling.cpu || spelling.process) {
        return Problem{Phrase::tr("An event is counted on one CPU or for one process."),
                       Phrase::tr("Leave out \":%1\".").arg(word)};
    }
    const bool isCpu = word.starts_with("cpu=");
    const auto number = parseCount(std::string_view(word).substr(4));
    if (!number || *number > std::numeric_limits<std::int32_t>::max() || (!isCpu && *number == 0)) {
        return isCpu ? Problem{Phrase::tr("\":%1\" names no CPU.").arg(word),
                               Phrase::tr(R"(Write a number, as in ":cpu=0", or ":cpu=*" for each.)")}
                     : Problem{Phrase::tr("\":%1\" names no process.").arg(word),
                               Phrase::tr("Write a process's number, as in \":pid=1234\".")};
    }
    if (isCpu)
        spelling.cpu = static_cast<int>(*number);
    else
        spelling.process = static_cast<ProcessId>(*number);
    return std::nullopt;
}

} // namespace

PerfResult<EventSpelling> parseEventId(std::string_view id)
{
    EventSpelling spelling;
    const std::vector<std::string> words =
        takeEventName(id.starts_with(perfIdPrefix) ? id.substr(perfIdPrefix.size()) : "", spelling);
    if (spelling.event.empty() || std::ranges::count(words, "") > 0) {
        return Problem{Phrase::tr("\"%1\" is not the id of an event.").arg(std::string(id)),
                       Phrase::tr("Write it like perf/cycles, perf/cycles:u or perf/msr/tsc/.")};
    }
    for (const std::string& word : words) {
        if (!isCommonModifier(word)) {
            spelling.options.push_back(word);
        } else if (word.find('=') == std::string::npos) {
            spelling.asksForUser = spelling.asksForUser || word != "k";
            spelling.asksForKernel = spelling.asksForKernel || word != "u";
        } else if (auto problem = takeTargetModifier(word, spelling)) {
            return *problem;
        }
    }
    return spelling;
}

bool isCommonModifier(std::string_view word)
{
    return word == "u" || word == "k" || word == "uk" || word == "ku" || word.starts_with("cpu=") ||
           word.starts_with("pid=");
}

Problem unknownOption(const std::string& event, const std::string& option, std::vector<std::string> choices)
{
    choices.insert(choices.end(), {"u", "k", "uk", "cpu=N", "pid=N"});
    const bool lacksNumber = std::ranges::count(choices, option + "=N") > 0;
    return {Phrase::tr("%1 has no mask or modifier \"%2\".").arg(event).arg(option),
            Phrase::tr("The nearest is \":%1\".").arg(lacksNumber ? option + "=N" : nearestSpelling(option, choices))};
}

std::vector<std::string> splitSpelling(std::string_view text, char separator)
{
    const std::vector<std::string_view> words = facts::splitAt(text, separator);
    return {words.begin(), words.end()};
}

std::string lowerCaseSpelling(std::string_view text)
{
    std::string lower(text);
    for (char& letter : lower)
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return lower;
}

std::optional<std::uint64_t> parseCodeNumber(std::string_view text)
{
    const bool isHex = text.starts_with("0x");
    return parseWhole<std::uint64_t>(text.substr(isHex ? 2 : 0), isHex ? 16 : 10);
}

} // namespace countertop
