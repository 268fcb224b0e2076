#include "acquisition/sources/gpu/drm/PciNames.h"

#include "acquisition/text/KernelText.h"

namespace countertop {
namespace {

std::string nameIn(std::string_view database, const std::string& vendor, const std::string& device)
{
    // A vendor's line starts with its id, and each of its devices' with a tab and theirs.
    const std::size_t start = database.find('\n' + vendor + "  ");
    database.remove_prefix(start == std::string_view::npos ? database.size() : start + 1);
    takeLine(database);
    while (database.starts_with('\t') || database.starts_with('#')) {
        const std::string_view line = takeLine(database);
        if (!line.starts_with('\t' + device + "  "))
            continue;
        // "Navi 21 [Radeon RX 6800]": people know the name in brackets.
        const std::string_view name = trimmed(line.substr(device.size() + 1));
        const std::size_t bracket = name.find('[');
        return std::string(bracket != std::string_view::npos && name.ends_with(']')
                               ? name.substr(bracket + 1, name.size() - bracket - 2)
                               : name);
    }
    return {};
}

} // namespace

std::string pciDeviceName(const SysRoot& root, std::string_view pciId)
{
    const std::size_t colon = pciId.find(':');
    if (colon == std::string_view::npos)
        return {};
    for (const SysRoot& place : {root, SysRoot("/")}) {
        for (const char* file : {"usr/share/misc/pci.ids", "usr/share/hwdata/pci.ids"}) {
            if (place.exists(file))
                return nameIn('\n' + place.text(file), idPart(pciId.substr(0, colon)), idPart(pciId.substr(colon + 1)));
        }
    }
    return {};
}

} // namespace countertop
