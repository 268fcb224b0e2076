#include "acquisition/sources/power/hwmon/ChipNames.h"

#include <fnmatch.h>

#include <algorithm>
#include <array>
#include <map>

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

Role roleOfRail(const std::string& label)
{
    static const std::map<std::string, Role> roles{
        {"VDD_IN", Role::InputPower},           {"POM_5V_IN", Role::InputPower},
        {"POM_5V_CPU", Role::CpuRailPower},     {"VDD_SYS_CPU", Role::CpuRailPower},
        {"VDD_CPU", Role::CpuRailPower},        {"CPU", Role::CpuRailPower},
        {"POM_5V_GPU", Role::DiscreteGpuPower}, {"VDD_SYS_GPU", Role::DiscreteGpuPower},
        {"VDD_GPU", Role::DiscreteGpuPower},    {"GPU", Role::DiscreteGpuPower},
        {"VDD_SYS_DDR", Role::DramRailPower},   {"VDD_DDR", Role::DramRailPower},
        {"VDDRQ", Role::DramRailPower}};
    const auto known = roles.find(label);
    return known == roles.end() ? Role::None : known->second;
}

} // namespace countertop
