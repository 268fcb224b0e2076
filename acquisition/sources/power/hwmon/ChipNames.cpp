#include "acquisition/sources/power/hwmon/ChipNames.h"

#include <fnmatch.h>

#include <algorithm>
#include <array>

namespace countertop {
namespace {

// The shell's extended patterns: std::regex would bring all of the C++ locales into the agent.
constexpr auto i2cClientName = "+([0-9])-00[[:xdigit:]][[:xdigit:]]";
constexpr std::array namesGivenAtBoot{"@(hwmon|nvme|phy|i2c-|ata|host|virtio|usb|mdio_bus|ieee80211|net)*([0-9])",
                                      "target+([0-9:])", "+([0-9]):+([0-9]):+([0-9]):+([0-9])", "+([0-9])-+([0-9.:])",
                                      "????:????:????.????"};

} // namespace

std::string stableAddress(std::filesystem::path device)
{
    std::string clients;
    for (; device.has_filename(); device = device.parent_path()) {
        const std::string name = device.filename();
        if (name == "virtual" || name == "class" || name == "devices")
            break;
        const auto isNamed = [&](const char* pattern) { return ::fnmatch(pattern, name.c_str(), FNM_EXTMATCH) == 0; };
        if (isNamed(i2cClientName))
            clients.insert(0, '-' + name.substr(name.size() - 2));
        else if (std::ranges::none_of(namesGivenAtBoot, isNamed))
            return name + clients;
    }
    return clients.empty() ? "" : clients.substr(1);
}

} // namespace countertop
