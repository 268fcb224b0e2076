#include "acquisition/core/ProcessSet.h"

#include "acquisition/text/Text.h"

#include <algorithm>

namespace countertop {
namespace {

constexpr std::string_view processPrefix = "process/";
constexpr std::string_view cgroupPrefix = "cgroup/";

std::string withEscapes(const ProcessSet& set)
{
    const std::string_view special = set.type == ProcessSet::Type::Cgroup ? R"(%@*?,\{})" : R"(%@*?,\{}/)";
    std::string text;
    for (const char letter : set.name) {
        if (const auto byte = static_cast<unsigned char>(letter);
            byte <= ' ' || byte > '~' || special.find(letter) != std::string_view::npos)
            text += '%' + facts::hexOf(byte, 2).substr(2);
        else
            text += letter;
    }
    return text;
}

std::string withoutEscapes(std::string_view text)
{
    std::string name;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::optional<std::int64_t> byte =
            text[at] == '%' ? facts::parseInteger("0x" + std::string(text.substr(at + 1, 2))) : std::nullopt;
        name += byte ? static_cast<char>(*byte) : text[at];
        at += byte ? 2 : 0;
    }
    return name;
}

} // namespace

std::optional<ProcessSet> ProcessSet::named(Type type, std::string_view given)
{
    std::vector<std::string_view> parts = facts::splitAt(given, '/');
    if (type == Type::Process) {
        // A kernel thread's name may hold a slash.
        const std::string_view name = given.starts_with('/') || given.starts_with('.') ? parts.back() : given;
        return name.empty() ? std::nullopt : std::optional(ProcessSet{type, std::string(name)});
    }
    std::erase_if(parts, [](std::string_view part) { return part.empty() || part == "."; });
    if (given.starts_with("/sys/fs/cgroup"))
        parts.erase(parts.begin(), parts.begin() + (given.starts_with("/sys/fs/cgroup/unified/") ? 4 : 3));
    if (parts.empty() || std::ranges::count(parts, "..") > 0)
        return std::nullopt;
    ProcessSet set{type, {}};
    for (const std::string_view part : parts)
        set.name.append(set.name.empty() ? "" : "/").append(part);
    return set;
}

std::optional<ProcessSet> ProcessSet::of(std::string_view bareId)
{
    const bool isCgroup = bareId.starts_with(cgroupPrefix);
    const std::size_t begin = (isCgroup ? cgroupPrefix : processPrefix).size();
    const std::size_t end = bareId.rfind('/');
    if ((!isCgroup && !bareId.starts_with(processPrefix)) || end <= begin)
        return std::nullopt;
    const std::string_view written = bareId.substr(begin, end - begin);
    const ProcessSet set{isCgroup ? Type::Cgroup : Type::Process, withoutEscapes(written)};
    return withEscapes(set) == written ? std::optional(set) : std::nullopt;
}

CounterId ProcessSet::id(std::string_view figure) const
{
    return CounterId(std::string(type == Type::Cgroup ? cgroupPrefix : processPrefix)
                         .append(withEscapes(*this))
                         .append("/")
                         .append(figure));
}

std::vector<CounterId> ProcessSet::ids() const
{
    return {id("cpu"), id("gpu"), id("memory"), id("power")};
}

Counter ProcessSet::counter(std::string_view figure, const Phrase& title, Phrase description, Unit unit,
                            Role role) const
{
    Phrase titled = title;
    titled.facts.insert(titled.facts.begin(), type == Type::Cgroup ? name.substr(name.rfind('/') + 1) : name);
    return {.id = id(figure),
            .name = std::move(titled),
            .description = std::move(description),
            .group = (type == Type::Cgroup ? Phrase::tr("Cgroup “%1”") : Phrase::tr("Process “%1”")).arg(name),
            .unit = unit,
            .role = role,
            .isWished = true};
}

} // namespace countertop
