#include "acquisition/sources/cpu/stacks/CodeFile.h"

#include "acquisition/sources/cpu/stacks/Demangle.h"
#include "acquisition/text/Text.h"

#include <algorithm>
#include <array>

namespace countertop {

namespace {

/// Never one that merely comes before it.
const ElfFile::Symbol* symbolAround(const std::vector<ElfFile::Symbol>& symbols, std::uint64_t address)
{
    const auto after = std::ranges::upper_bound(symbols, address, {}, &ElfFile::Symbol::address);
    return after != symbols.begin() && address - after[-1].address < after[-1].size ? &after[-1] : nullptr;
}

/// The process may be in a container, and the path may by now lead to a newer build or to nothing.
std::optional<ElfFile> openMapped(const CodeMapping& mapping, const std::string& path, ProcessId process)
{
    if (path == "[vdso]")
        return mapping.begin >> 32U != 0 ? ElfFile::ofVdso() : std::nullopt;
    const std::string folder = "/proc/" + std::to_string(static_cast<int>(process));
    const std::array places{path, folder + "/root" + path, folder + "/exe",
                            folder + "/map_files/" + facts::hexOf(mapping.begin).substr(2) + '-' +
                                facts::hexOf(mapping.end).substr(2)};
    for (const std::string& place : places) {
        if (std::optional<ElfFile> file = ElfFile::open(place);
            file && (mapping.buildId.empty() ? file->inode() == mapping.inode : file->buildId() == mapping.buildId))
            return file;
    }
    return std::nullopt;
}

} // namespace

CodeFile::CodeFile(const CodeMapping& mapping, ProcessId process)
    : m_buildId(mapping.buildId)
{
    constexpr std::string_view deleted = " (deleted)";
    const std::string path =
        mapping.path.substr(0, mapping.path.size() - (mapping.path.ends_with(deleted) ? deleted.size() : 0));
    m_module = path.substr(path.rfind('/') + 1);
    m_file = openMapped(mapping, path, process);
    if (!m_file)
        return;

    m_buildId = m_file->buildId();
    GElf_Phdr segment{};
    for (int place = 0; ::gelf_getphdr(m_file->handle(), place, &segment) != nullptr; ++place) {
        if (segment.p_type == PT_LOAD)
            m_segments.push_back(segment);
    }
    m_tables.reset(::dwarf_getcfi_elf(m_file->handle()));
    m_unwound = m_file->unwoundFunctions();
    if (!m_file->hasSection(".debug_info"))
        m_debugFile = m_file->findDebugFile(path);
    m_symbols = (m_debugFile && m_debugFile->hasSection(".symtab") ? *m_debugFile : *m_file).functions();
    m_debugInfo.emplace(m_debugFile ? *m_debugFile : *m_file);
    m_file->close();
    if (m_debugFile)
        m_debugFile->close();
}

std::optional<std::uint64_t> CodeFile::addressOf(std::uint64_t fileOffset) const
{
    const auto segment = std::ranges::find_if(
        m_segments, [fileOffset](const GElf_Phdr& one) { return fileOffset - one.p_offset < one.p_filesz; });
    return segment != m_segments.end() ? std::optional(fileOffset - segment->p_offset + segment->p_vaddr)
                                       : std::nullopt;
}

std::vector<StackListBuilder::Call> CodeFile::callsAt(std::uint64_t fileOffset, StackListBuilder& names)
{
    const std::optional<std::uint64_t> address = addressOf(fileOffset);
    std::vector<DebugInfo::Place> places =
        address && m_debugInfo ? m_debugInfo->placesAt(*address) : std::vector<DebugInfo::Place>();
    // The symbol is what a build without debug information would call it too.
    if (const ElfFile::Symbol* const symbol = address ? symbolAround(m_symbols, *address) : nullptr)
        (places.empty() ? places.emplace_back() : places.back()).function = symbol->name;

    std::vector<StackListBuilder::Call> calls;
    calls.reserve(places.size());
    for (const auto& [function, file, line] : places)
        calls.push_back(names.callOf({plainFunctionName(function), m_module, m_buildId, file}, line));
    if (!calls.empty())
        return calls;
    const ElfFile::Symbol* const extent = address ? symbolAround(m_unwound, *address) : nullptr;
    const std::uint64_t start = fileOffset - (address && extent != nullptr ? *address - extent->address : 0);
    return {{names.placeOf({facts::hexOf(start), m_module, m_buildId, {}, StackFunction::Kind::Unnamed})}};
}

const CodeFile::Place& CodeFile::placeAt(std::uint64_t fileOffset, StackListBuilder& names)
{
    const auto [known, isNew] = m_places.try_emplace(fileOffset);
    Place& place = known->second;
    if (!isNew)
        return place;
    place.calls = callsAt(fileOffset, names);
    if (const std::optional<std::uint64_t> address = addressOf(fileOffset)) {
        place.rule = UnwindRule::at(m_tables.get(), *address);
        if (!place.rule && m_debugInfo)
            place.rule = UnwindRule::at(m_debugInfo->unwindingTables(), *address);
    }
    return place;
}

} // namespace countertop
