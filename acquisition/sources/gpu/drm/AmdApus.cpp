#include "acquisition/sources/gpu/drm/AmdApus.h"

#include "acquisition/core/NameTable.h"
#include "acquisition/text/Table.h"

namespace countertop {

AmdApuUnits AmdApuUnits::of(std::string_view pciId)
{
    constexpr std::string_view table =
#include "hardware/amdgpu/apus.tsv.inc"
        ;
    constexpr NameTable<SocketPower, 4> socketPowerNames{{"", "watts", "by-size", "wraps"}};
    for (const facts::TableRow& row : facts::rowsOf(table)) {
        if (facts::equalsIgnoringCase(row.text("pci_id"), pciId))
            return {socketPowerNames.find(row.text("socket_power")).value_or(SocketPower::Milliwatts),
                    row.text("activity") == "by-size"};
    }
    return {};
}

} // namespace countertop
