#include "acquisition/sources/cpu/stacks/DebugInfo.h"

#include <dwarf.h>

#include <algorithm>
#include <array>
#include <ranges>

namespace countertop {

namespace {

constexpr int deepestDwarfNesting = 200;

/// Null if it has none.
const char* linkedNameOf(Dwarf_Die& entry)
{
    Dwarf_Attribute attribute{};
    const char* const name = ::dwarf_formstring(::dwarf_attr_integrate(&entry, DW_AT_linkage_name, &attribute));
    return name != nullptr ? name
                           : ::dwarf_formstring(::dwarf_attr_integrate(&entry, DW_AT_MIPS_linkage_name, &attribute));
}

/// The entry that stands where the source declares it.
Dwarf_Die declarationOf(Dwarf_Die entry)
{
    Dwarf_Attribute attribute{};
    for (const unsigned link : {DW_AT_abstract_origin, DW_AT_abstract_origin, DW_AT_specification}) {
        if (Dwarf_Die linked{}; ::dwarf_formref_die(::dwarf_attr(&entry, link, &attribute), &linked) != nullptr)
            entry = linked;
    }
    return entry;
}

Dwarf_Word numberOfEntry(Dwarf_Die& entry, unsigned name)
{
    Dwarf_Attribute attribute{};
    Dwarf_Word number = 0;
    return ::dwarf_formudata(::dwarf_attr(&entry, name, &attribute), &number) == 0 ? number : 0;
}

/// Adds the calls that are inlined at `address` within `scope`, the outermost first.
void addInlinedCalls(Dwarf_Die scope, std::uint64_t address, std::vector<Dwarf_Die>& calls)
{
    for (int depth = 0; depth < deepestDwarfNesting && ::dwarf_child(&scope, &scope) == 0; ++depth) {
        while (::dwarf_haspc(&scope, address) != 1) {
            if (::dwarf_siblingof(&scope, &scope) != 0)
                return;
        }
        if (::dwarf_tag(&scope) == DW_TAG_inlined_subroutine)
            calls.push_back(scope);
    }
}

} // namespace

DebugInfo::DebugInfo(const ElfFile& file)
    : m_dwarf(::dwarf_begin_elf(file.handle(), DWARF_C_READ, nullptr), &::dwarf_end)
{
    Dwarf_CU* unit = nullptr;
    Dwarf_Die entry{};
    while (::dwarf_get_units(m_dwarf.get(), unit, &unit, nullptr, nullptr, &entry, nullptr) == 0)
        addExtents(entry, m_units);
}

void DebugInfo::addExtents(Dwarf_Die& entry, Extents& extents)
{
    Dwarf_Addr base = 0;
    Dwarf_Addr begin = 0;
    Dwarf_Addr end = 0;
    for (std::ptrdiff_t next = 0; (next = ::dwarf_ranges(&entry, next, &base, &begin, &end)) > 0;) {
        // The linker leaves what it has discarded at zero.
        if (begin != 0 && begin < end)
            extents.try_emplace(begin, Extent{end, entry});
    }
}

void DebugInfo::addFunctions(Dwarf_Die& parent, const Dwarf_Die* scope, Extents& extents, int depth)
{
    constexpr std::array namingTags{DW_TAG_subprogram, DW_TAG_namespace, DW_TAG_class_type, DW_TAG_structure_type,
                                    DW_TAG_union_type};
    Dwarf_Die entry{};
    for (int found = ::dwarf_child(&parent, &entry); found == 0; found = ::dwarf_siblingof(&entry, &entry)) {
        const int tag = ::dwarf_tag(&entry);
        const bool isScope = std::ranges::count(namingTags, tag) > 0;
        if (tag == DW_TAG_subprogram)
            addExtents(entry, extents);
        if (isScope && scope != nullptr && ::dwarf_hasattr(&entry, DW_AT_linkage_name) == 0)
            m_scopes.emplace(entry.addr, *scope);
        if ((isScope || tag == DW_TAG_lexical_block) && depth < deepestDwarfNesting)
            addFunctions(entry, isScope ? &entry : scope, extents, depth + 1);
    }
}

/// What only its own file can call has a bare name, by which all lambdas would be one "operator()".
std::string DebugInfo::nameOf(Dwarf_Die entry) const
{
    if (const char* const linked = linkedNameOf(entry))
        return linked;
    std::string name;
    for (int depth = 0; depth < deepestDwarfNesting; ++depth) {
        entry = declarationOf(entry);
        const char* const own = ::dwarf_diename(&entry);
        const char* const unnamed = ::dwarf_tag(&entry) == DW_TAG_namespace ? "(anonymous namespace)" : "{lambda}";
        name.insert(0, own != nullptr ? own : unnamed);
        const auto scope = m_scopes.find(entry.addr);
        if (scope == m_scopes.end())
            break;
        name.insert(0, "::");
        entry = scope->second;
    }
    return name;
}

std::optional<Dwarf_Die> DebugInfo::entryAt(const Extents& extents, std::uint64_t address)
{
    const auto after = extents.upper_bound(address);
    if (after == extents.begin() || address >= std::prev(after)->second.end)
        return std::nullopt;
    return std::prev(after)->second.entry;
}

std::vector<DebugInfo::Place> DebugInfo::placesAt(std::uint64_t address)
{
    std::optional<Dwarf_Die> unit = entryAt(m_units, address);
    if (!unit)
        return {};
    const auto [functions, isNew] = m_functionsOfUnits.try_emplace(::dwarf_dieoffset(&*unit));
    if (isNew)
        addFunctions(*unit, nullptr, functions->second, 0);
    const std::optional<Dwarf_Die> function = entryAt(functions->second, address);
    if (!function)
        return {};
    std::vector calls{*function};
    addInlinedCalls(*function, address, calls);

    Dwarf_Files* files = nullptr;
    ::dwarf_getsrcfiles(&*unit, &files, nullptr);
    Dwarf_Line* const innermost = ::dwarf_getsrc_die(&*unit, address);
    const char* file = ::dwarf_linesrc(innermost, nullptr, nullptr);
    int line = 0;
    ::dwarf_lineno(innermost, &line);
    std::vector<Place> places;
    for (Dwarf_Die& call : calls | std::views::reverse) {
        places.push_back({nameOf(call), file != nullptr ? file : "", static_cast<std::uint32_t>(line)});
        // An inlined call tells where its caller stands.
        file = ::dwarf_filesrc(files, numberOfEntry(call, DW_AT_call_file), nullptr, nullptr);
        line = static_cast<int>(numberOfEntry(call, DW_AT_call_line));
    }
    return places;
}

} // namespace countertop
