#pragma once

#include "acquisition/platform/linux/FileDescriptor.h"

#include <libelf.h>

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace countertop {

/// A program, a library or a file of debug information. It is read, never mapped: a build may cut it short meanwhile.
class ElfFile {
public:
    struct Symbol {
        std::uint64_t address = 0;
        std::uint64_t size = 0;
        const char* name = nullptr; ///< It lives as long as the file.
    };

    static std::optional<ElfFile> open(const std::filesystem::path& path);
    /// The code that the kernel maps into each 64-bit process.
    static std::optional<ElfFile> ofVdso();

    Elf* handle() const { return m_elf.get(); }
    std::uint64_t inode() const { return m_inode; }
    std::uint64_t bytes() const { return m_bytes + m_image.size(); }
    /// Empty if it has none.
    std::string buildId() const;
    bool hasSection(std::string_view name) const;
    /// Its functions, by address. Of several names for one, the plainest is kept.
    std::vector<Symbol> functions() const;
    /// Where the unwinding tables say that functions lie, by address and without names.
    std::vector<Symbol> unwoundFunctions() const;
    /// The separate file of its debug information, if there is one of the same build. `path` is its own.
    std::optional<ElfFile> findDebugFile(const std::filesystem::path& path) const;
    /// What has not been read by now will not be.
    void close();

private:
    Elf_Scn* section(std::string_view name) const;

    FileDescriptor m_file;
    std::vector<char> m_image;
    std::unique_ptr<Elf, int (*)(Elf*)> m_elf{nullptr, &::elf_end};
    std::uint64_t m_inode = 0;
    std::uint64_t m_bytes = 0;
};

} // namespace countertop
