#include "acquisition/sources/cpu/stacks/ElfFile.h"

#include "acquisition/sources/cpu/stacks/TaskRecord.h"

#include <dwarf.h>
#include <elfutils/libdwelf.h>
#include <fcntl.h>
#include <gelf.h>
#include <sys/auxv.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstring>

namespace countertop {

namespace {

/// Nothing past the section's end.
std::optional<std::int32_t> wordOfSection(const Elf_Data& data, std::uint64_t offset)
{
    std::int32_t word = 0;
    if (data.d_buf == nullptr || offset > data.d_size || data.d_size - offset < sizeof word)
        return std::nullopt;
    std::memcpy(&word, static_cast<const char*>(data.d_buf) + offset, sizeof word);
    return word;
}

GElf_Shdr headerOfSection(Elf_Scn* section)
{
    GElf_Shdr header{};
    ::gelf_getshdr(section, &header);
    return header;
}

} // namespace

std::optional<ElfFile> ElfFile::open(const std::filesystem::path& path)
{
    ElfFile file;
    file.m_file = FileDescriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    struct stat status{};
    if (::fstat(file.m_file.number(), &status) != 0 || !S_ISREG(status.st_mode))
        return std::nullopt;
    ::elf_version(EV_CURRENT);
    file.m_inode = status.st_ino;
    file.m_bytes = status.st_size;
    file.m_elf.reset(::elf_begin(file.m_file.number(), ELF_C_READ, nullptr));
    return ::elf_kind(file.handle()) == ELF_K_ELF ? std::optional(std::move(file)) : std::nullopt;
}

std::optional<ElfFile> ElfFile::ofVdso()
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the kernel gives its address as a number
    const auto* const start = reinterpret_cast<const char*>(::getauxval(AT_SYSINFO_EHDR));
    if (start == nullptr)
        return std::nullopt;
    Elf64_Ehdr header{};
    std::memcpy(&header, start, sizeof header);
    ElfFile file;
    file.m_image.assign(start, start + header.e_shoff + std::size_t{header.e_shnum} * header.e_shentsize);
    ::elf_version(EV_CURRENT);
    file.m_elf.reset(::elf_memory(file.m_image.data(), file.m_image.size()));
    return file.m_elf ? std::optional(std::move(file)) : std::nullopt;
}

std::string ElfFile::buildId() const
{
    const void* bytes = nullptr;
    const ssize_t length = ::dwelf_elf_gnu_build_id(handle(), &bytes);
    return buildIdText({static_cast<const std::byte*>(bytes), static_cast<std::size_t>(std::max<ssize_t>(length, 0))});
}

Elf_Scn* ElfFile::section(std::string_view name) const
{
    std::size_t names = 0;
    ::elf_getshdrstrndx(handle(), &names);
    for (Elf_Scn* one = ::elf_nextscn(handle(), nullptr); one != nullptr; one = ::elf_nextscn(handle(), one)) {
        const GElf_Shdr header = headerOfSection(one);
        if (const char* const own = ::elf_strptr(handle(), names, header.sh_name);
            own != nullptr && name == own && header.sh_type != SHT_NOBITS)
            return one;
    }
    return nullptr;
}

bool ElfFile::hasSection(std::string_view name) const
{
    return section(name) != nullptr;
}

std::vector<ElfFile::Symbol> ElfFile::functions() const
{
    Elf_Scn* const table = hasSection(".symtab") ? section(".symtab") : section(".dynsym");
    Elf_Data* const data = ::elf_getdata(table, nullptr);
    const std::size_t names = headerOfSection(table).sh_link;
    std::vector<Symbol> symbols;
    GElf_Sym entry{};
    for (int place = 0; ::gelf_getsym(data, place, &entry) != nullptr; ++place) {
        const bool isCode = GELF_ST_TYPE(entry.st_info) == STT_FUNC || GELF_ST_TYPE(entry.st_info) == STT_GNU_IFUNC;
        if (const char* const name = ::elf_strptr(handle(), names, entry.st_name);
            isCode && entry.st_shndx != SHN_UNDEF && entry.st_size > 0 && name != nullptr && *name != '\0')
            symbols.push_back({entry.st_value, entry.st_size, name});
    }
    const auto plainness = [](std::string_view name) {
        return std::tuple(name.find_first_not_of('_'), std::min(name.find('@'), name.size()), name);
    };
    std::ranges::sort(symbols, [&](const Symbol& one, const Symbol& other) {
        return one.address != other.address ? one.address < other.address : plainness(one.name) < plainness(other.name);
    });
    symbols.erase(std::ranges::unique(symbols, {}, &Symbol::address).begin(), symbols.end());
    return symbols;
}

/// libdw does not tell an entry's extent, so it is taken from the linker's index, as the Linux Standard Base has it.
std::vector<ElfFile::Symbol> ElfFile::unwoundFunctions() const
{
    constexpr std::array<std::uint8_t, 4> usualIndex{1, DW_EH_PE_pcrel | DW_EH_PE_sdata4, DW_EH_PE_udata4,
                                                     DW_EH_PE_datarel | DW_EH_PE_sdata4};
    const Elf_Data* const index = ::elf_getdata(section(".eh_frame_hdr"), nullptr);
    const Elf_Data* const entries = ::elf_getdata(section(".eh_frame"), nullptr);
    std::vector<Symbol> found;
    if (index == nullptr || entries == nullptr || wordOfSection(*index, 0) != std::bit_cast<std::int32_t>(usualIndex))
        return found;
    const std::uint64_t indexAddress = headerOfSection(section(".eh_frame_hdr")).sh_addr;
    const std::uint64_t entriesAddress = headerOfSection(section(".eh_frame")).sh_addr;
    for (std::uint64_t row = 12; const auto toEntry = wordOfSection(*index, row + 4); row += 8) {
        const std::uint64_t begin = indexAddress + wordOfSection(*index, row).value_or(0);
        const std::uint64_t field = indexAddress + *toEntry + 8;
        // An entry that repeats the begin in this form has its size next.
        if (field + wordOfSection(*entries, field - entriesAddress).value_or(0) == begin)
            found.push_back(
                {begin, static_cast<std::uint32_t>(wordOfSection(*entries, field + 4 - entriesAddress).value_or(0))});
    }
    return found;
}

std::optional<ElfFile> ElfFile::findDebugFile(const std::filesystem::path& path) const
{
    const std::string id = buildId();
    if (id.size() <= 2)
        return std::nullopt;
    const std::filesystem::path system = "/usr/lib/debug";
    std::vector places{system / ".build-id" / id.substr(0, 2) / (id.substr(2) + ".debug")};
    GElf_Word checksum = 0;
    if (const char* const link = ::dwelf_elf_gnu_debuglink(handle(), &checksum)) {
        const std::filesystem::path folder = path.parent_path();
        places.insert(places.end(), {folder / link, folder / ".debug" / link, system / folder.relative_path() / link});
    }
    for (const std::filesystem::path& place : places) {
        if (std::optional<ElfFile> file = open(place); file && file->buildId() == id && file->inode() != m_inode)
            return file;
    }
    return std::nullopt;
}

void ElfFile::close()
{
    if (m_file.isOpen())
        ::elf_cntl(handle(), ELF_C_FDDONE);
    m_file = {};
}

} // namespace countertop
