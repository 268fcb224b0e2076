#include "acquisition/sources/gpu/malivideo/Entries.h"

#include "acquisition/core/NameTable.h"
#include "acquisition/text/KernelText.h"

#include <limits>

namespace countertop::malivideo {
namespace {

constexpr std::string_view entriesFile =
#include "hardware/mali-video/entries.tsv.inc"
    ;

constexpr NameTable<Entry::Type, 3> entryTypeNames{{"cnt", "evn", "act"}};

CounterId videoId(const std::string& name)
{
    return CounterId(std::string(idPrefix) + name);
}

} // namespace

std::string Entry::key() const
{
    return std::string(entryTypeNames.nameOf(type)) + std::to_string(number);
}

std::optional<Entry> Entry::fromKey(std::string_view key)
{
    constexpr std::size_t letters = 3;
    const std::optional<Type> type = entryTypeNames.find(key.substr(0, letters));
    const std::optional<std::uint64_t> number = type ? parseCount(key.substr(letters)) : std::nullopt;
    if (!type || !number || *number > std::numeric_limits<std::int32_t>::max())
        return std::nullopt;
    return Entry{*type, static_cast<std::int32_t>(*number)};
}

std::vector<Entry> builtInEntries()
{
    std::vector<Entry> entries;
    for (std::string_view text = entriesFile; !text.empty();) {
        std::string_view line = takeLine(text);
        if (std::optional<Entry> entry = Entry::fromKey(takeWord(line))) {
            entry->kind = kindFromName(takeWord(line)).value_or(Kind::Level);
            entry->unit = unitFromSymbol(takeWord(line)).value_or(Unit::Count);
            entry->name = trimmed(line);
            entry->description = entry->name;
            entries.push_back(std::move(*entry));
        }
    }
    return entries;
}

Counter counterFor(const Entry& entry)
{
    return {.id = videoId(entry.key()),
            .name = {"%1", {entry.name}},
            .description = Phrase::tr("%1. It stays a gap: the engine is asked for it, but the format of the answer "
                                      "has no public definition.")
                               .arg(entry.description),
            .group = Phrase::tr("Mali-V500, not decoded"),
            .kind = entry.kind,
            .unit = entry.unit,
            .caveat = Phrase::tr("The engine's answer has no public definition, so there are no values; "
                                 "mali-video/received counts its bytes, and --mali-video-raw keeps them.")};
}

Counter receivedCounter()
{
    return {.id = videoId("received"),
            .name = Phrase::tr("Bytes received"),
            .description = Phrase::tr("What a Mali-V500's instrumentation sends, which is not video and cannot be "
                                      "decoded. It is asked for the selected entries, or for all if none is."),
            .group = Phrase::tr("Video engine"),
            .kind = Kind::Amount,
            .unit = Unit::Byte};
}

Counter connectedCounter()
{
    return {.id = videoId("connected"),
            .name = Phrase::tr("Video engine connected"),
            .description = Phrase::tr("Whether a Mali-V500's instrumentation is connected. It is there only while a "
                                      "program uses the engine through an instrumented library."),
            .group = Phrase::tr("Video engine"),
            .unit = Unit::Percent,
            .role = Role::State};
}

Counter loadCounter()
{
    return {.id = videoId("load"),
            .name = Phrase::tr("Video engine load"),
            .description = Phrase::tr("The share of the last second that the video engine was busy, from the amvx "
                                      "driver of the Mali-V500's successors."),
            .group = Phrase::tr("Video engine"),
            .unit = Unit::Percent};
}

} // namespace countertop::malivideo
