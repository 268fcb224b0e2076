#include "acquisition/hwmon/ChipNames.h"

#include <map>
#include <regex>

namespace countertop {

std::string stableAddress(std::filesystem::path device)
{
    static const std::regex i2cClient(R"(\d+-00([0-9a-f]{2}))");
    static const std::regex numberedAtBoot(R"((hwmon|nvme|phy|i2c-|ata|host|virtio|usb|mdio_bus|ieee80211|net)\d*|)"
                                           R"(target[\d:]+|\d+:\d+:\d+:\d+|\d+-[\d.:]+|[0-9A-F:]{14}\.[0-9A-F]{4})");
    std::string clients;
    for (; device.has_filename(); device = device.parent_path()) {
        const std::string name = device.filename();
        if (name == "virtual" || name == "class" || name == "devices")
            break;
        if (std::smatch address; std::regex_match(name, address, i2cClient))
            clients.insert(0, '-' + address.str(1));
        else if (!std::regex_match(name, numberedAtBoot))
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
