#pragma once

#include "acquisition/core/Stack.h"
#include "acquisition/sources/cpu/stacks/DebugInfo.h"
#include "acquisition/sources/cpu/stacks/TaskRecord.h"
#include "acquisition/sources/cpu/stacks/UnwindRule.h"

#include <gelf.h>

namespace countertop {

/// One build of a program or library: what its addresses are called, and how they are unwound.
class CodeFile {
public:
    struct Place {
        std::vector<StackListBuilder::Call> calls; ///< The innermost first.
        std::optional<UnwindRule> rule;
    };

    /// Reads the very file that `process` has mapped. If that is gone, its places are only offsets.
    CodeFile(const CodeMapping& mapping, ProcessId process);

    /// The size of its files, which bounds what it holds. Zero if they were gone.
    std::uint64_t bytes() const { return (m_file ? m_file->bytes() : 0) + (m_debugFile ? m_debugFile->bytes() : 0); }
    /// `names` must always be the same.
    const Place& placeAt(std::uint64_t fileOffset, StackListBuilder& names);

private:
    std::optional<std::uint64_t> addressOf(std::uint64_t fileOffset) const;
    std::vector<StackListBuilder::Call> callsAt(std::uint64_t fileOffset, StackListBuilder& names);

    std::string m_module;
    std::string m_buildId;
    std::optional<ElfFile> m_file;
    std::optional<ElfFile> m_debugFile;
    std::optional<DebugInfo> m_debugInfo;
    std::unique_ptr<Dwarf_CFI, int (*)(Dwarf_CFI*)> m_tables{nullptr, &::dwarf_cfi_end};
    std::vector<GElf_Phdr> m_segments;
    std::vector<ElfFile::Symbol> m_symbols;
    std::vector<ElfFile::Symbol> m_unwound;
    std::unordered_map<std::uint64_t, Place> m_places;
};

} // namespace countertop
