#include "acquisition/sources/gpu/malivideo/EventsXml.h"

#include "acquisition/core/SourceSettings.h"
#include "acquisition/platform/linux/KernelFile.h"
#include "acquisition/text/Bytes.h"
#include "acquisition/text/Integers.h"
#include "acquisition/text/KernelText.h"

#include <algorithm>
#include <array>

// An XML library would be a large part of a static agent, and only the attributes of one element are needed.

namespace countertop::malivideo {
namespace {

constexpr std::size_t mostXmlEntries = 1000;
constexpr std::size_t longestXmlValue = 1000;
constexpr std::string_view xmlSpace = " \t\r\n";

using XmlAttributes = std::map<std::string, std::string>;

std::string asUtf8(std::string_view bytes)
{
    const bool isLittleEndian = bytes.starts_with("\xFF\xFE");
    if (!isLittleEndian && !bytes.starts_with("\xFE\xFF"))
        return std::string(bytes);
    return textFromUtf16({reinterpret_cast<const std::uint8_t*>(bytes.data()) + 2, bytes.size() - 2},
                         isLittleEndian ? std::endian::little : std::endian::big);
}

/// `name` stands between & and ;. Zero if it is unknown.
std::uint32_t characterOfEntity(std::string_view name)
{
    constexpr std::array<std::string_view, 5> names{"lt", "gt", "amp", "quot", "apos"};
    if (const auto* known = std::ranges::find(names, name); known != names.end())
        return static_cast<unsigned char>(std::string_view("<>&\"'")[known - names.begin()]);
    const bool isHex = name.starts_with("#x");
    const std::uint32_t code =
        name.starts_with('#') ? parseWhole<std::uint32_t>(name.substr(isHex ? 2 : 1), isHex ? 16 : 10).value_or(0) : 0;
    return code <= 0x10FFFF ? code : 0;
}

std::string unescapedXml(std::string_view value)
{
    std::string text;
    for (; !value.empty(); value.remove_prefix(1)) {
        const std::size_t end = value.front() == '&' ? value.find(';') : std::string_view::npos;
        if (const std::uint32_t code = end != std::string_view::npos ? characterOfEntity(value.substr(1, end - 1)) : 0;
            code != 0) {
            appendUtf8(text, code);
            value.remove_prefix(end);
        } else {
            text += xmlSpace.find(value.front()) == std::string_view::npos ? value.front() : ' ';
        }
    }
    return text;
}

/// Up to the end of the tag; none if it is broken.
std::optional<XmlAttributes> takeAttributes(std::string_view& text)
{
    XmlAttributes attributes;
    while (true) {
        const std::size_t stop = text.find_first_of("=<>");
        if (stop == std::string_view::npos || text[stop] == '<')
            return std::nullopt;
        if (text[stop] == '>')
            return attributes;
        const std::size_t open = text.find_first_not_of(xmlSpace, stop + 1);
        const bool isQuoted = open != std::string_view::npos && (text[open] == '"' || text[open] == '\'');
        const std::size_t close = isQuoted ? text.find(text[open], open + 1) : std::string_view::npos;
        if (close == std::string_view::npos)
            return std::nullopt;
        attributes[std::string(trimmed(text.substr(0, stop)))] =
            unescapedXml(text.substr(open + 1, std::min(close - open - 1, longestXmlValue)));
        text.remove_prefix(close + 1);
    }
}

/// Moves to just after the name of the next <event>, if there is one.
bool skipToEvent(std::string_view& text)
{
    constexpr std::string_view tag = "<event";
    const auto skipTo = [&](std::string_view what, std::size_t from) {
        text.remove_prefix(std::min(text.find(what, from), text.size()));
    };
    for (skipTo("<", 0); text.size() > tag.size(); skipTo("<", 1)) {
        if (text.starts_with("<!--")) {
            skipTo("-->", 0);
        } else if (text.starts_with("<![CDATA[")) {
            skipTo("]]>", 0);
        } else if (text.starts_with(tag) && xmlSpace.find(text[tag.size()]) != std::string_view::npos) {
            text.remove_prefix(tag.size());
            return true;
        }
    }
    return false;
}

/// The file does not tell a running total from a level, so that is taken from our table where it has the entry.
Entry describedBy(Entry entry, XmlAttributes& attributes, const std::vector<Entry>& builtIn)
{
    entry.name = entry.key();
    entry.unit = entry.type == Entry::Type::Activity ? Unit::Percent : Unit::Count;
    entry.kind = entry.type == Entry::Type::Event ? Kind::Amount : Kind::Level;
    if (const auto known = std::ranges::find(builtIn, entry.key(), &Entry::key); known != builtIn.end())
        entry = *known;
    if (!attributes["name"].empty())
        entry.name = attributes["title"] + (attributes["title"].empty() ? "" : ": ") + attributes["name"];
    entry.description = attributes["description"].empty() ? entry.name : attributes["description"];
    if (entry.description.ends_with('.'))
        entry.description.pop_back();
    return entry;
}

} // namespace

std::vector<Entry> readEventsXml(const std::string& path)
{
    const auto refuse = [&](const Phrase& reason) {
        return SettingError({reason, Phrase::tr("Give gator's events-Mali-V500.xml, or a file like it of up to 16 MiB "
                                                "with up to 1,000 entries.")});
    };
    KernelFile file(path, false, KernelFile::Delivery::PageByPage);
    const std::optional<std::string_view> bytes = file.read();
    if (!bytes)
        throw refuse(file.problem().reason);

    const std::string whole = asUtf8(*bytes);
    const std::vector<Entry> builtIn = builtInEntries();
    std::vector<Entry> entries;
    for (std::string_view text = whole; skipToEvent(text);) {
        const std::string_view before(whole.data(), whole.size() - text.size());
        const auto line = [&] { return std::to_string(std::ranges::count(before, '\n') + 1); };
        std::optional<XmlAttributes> attributes = takeAttributes(text);
        if (!attributes)
            throw refuse(Phrase::tr("%1, line %2: the event is cut off, or lacks a quote.").arg(path).arg(line()));
        const std::string counter = (*attributes)["counter"];
        if (!counter.starts_with(gatorPrefix))
            continue;
        const std::optional<Entry> entry = Entry::fromKey(std::string_view(counter).substr(gatorPrefix.size()));
        if (!entry)
            throw refuse(Phrase::tr("%1, line %2: %3 does not end in cnt, evn or act and a number.")
                             .arg(path)
                             .arg(line())
                             .arg(counter));
        const auto isSame = [&](const Entry& one) { return one.type == entry->type && one.number == entry->number; };
        if (std::ranges::none_of(entries, isSame))
            entries.push_back(describedBy(*entry, *attributes, builtIn));
        if (entries.size() > mostXmlEntries)
            throw refuse(Phrase::tr("%1 has too many entries.").arg(path));
    }
    if (entries.empty())
        throw refuse(Phrase::tr("%1 has no event whose counter begins with ARM_Mali-V500_.").arg(path));
    return entries;
}

} // namespace countertop::malivideo
