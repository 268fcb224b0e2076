#pragma once

#include "acquisition/sources/cpu/stacks/ElfFile.h"

#include <elfutils/libdw.h>

#include <map>
#include <unordered_map>

namespace countertop {

/// Which function an address lies in according to DWARF, and which calls were inlined there. The file must outlive it.
class DebugInfo {
public:
    struct Place {
        std::string function; ///< As the linker or the source spells it.
        std::string file;
        std::uint32_t line = 0;
    };

    explicit DebugInfo(const ElfFile& file);

    /// The innermost first; the last was not inlined. None if nothing is known of it.
    std::vector<Place> placesAt(std::uint64_t address);
    /// Those of .debug_frame; null if there are none.
    Dwarf_CFI* unwindingTables() const { return ::dwarf_getcfi(m_dwarf.get()); }

private:
    struct Extent {
        std::uint64_t end = 0;
        Dwarf_Die entry{};
    };
    using Extents = std::map<std::uint64_t, Extent>; ///< By their begins.

    static void addExtents(Dwarf_Die& entry, Extents& extents);
    void addFunctions(Dwarf_Die& parent, const Dwarf_Die* scope, Extents& extents, int depth);
    std::string nameOf(Dwarf_Die entry) const;
    static std::optional<Dwarf_Die> entryAt(const Extents& extents, std::uint64_t address);

    std::unique_ptr<Dwarf, int (*)(Dwarf*)> m_dwarf;
    // libdw's own search needs .debug_aranges, which clang leaves out, and walks a whole unit for each address.
    Extents m_units;
    std::map<Dwarf_Off, Extents> m_functionsOfUnits;
    std::unordered_map<const void*, Dwarf_Die> m_scopes; ///< Of the entries that have no name for the linker.
};

} // namespace countertop
