#include "acquisition/sources/power/hwmon/ChipNames.h"

#include "acquisition/core/Phrase.h"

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

bool matchesShellPattern(const char* pattern, const std::string& name)
{
    return ::fnmatch(pattern, name.c_str(), FNM_EXTMATCH) == 0;
}

} // namespace

std::string stableAddress(std::filesystem::path device)
{
    std::string clients;
    for (; device.has_filename(); device = device.parent_path()) {
        const std::string name = device.filename();
        if (name == "virtual" || name == "class" || name == "devices")
            break;
        const auto isNamed = [&](const char* pattern) { return matchesShellPattern(pattern, name); };
        if (isNamed(i2cClientName))
            clients.insert(0, '-' + name.substr(name.size() - 2));
        else if (std::ranges::none_of(namesGivenAtBoot, isNamed))
            return name + clients;
    }
    return clients.empty() ? "" : clients.substr(1);
}

std::string deviceNameOf(const std::string& driver)
{
    const std::initializer_list<std::pair<const char*, Phrase>> devices{
        {"@(k8temp|k10temp|zenpower|coretemp|via_cputemp)", Phrase::tr("CPU")},
        {"nvme", Phrase::tr("NVMe")},
        {"drivetemp", Phrase::tr("Drive")},
        {"@(jc42|spd5118)", Phrase::tr("Memory module")},
        {"@(nct6*|it8*|w83*|f71*|f81*|asus*|gigabyte_wmi|dell_smm|dell_ddv|thinkpad|applesmc|cros_ec)",
         Phrase::tr("Mainboard")},
        {"pch_*", Phrase::tr("Chipset")},
        {"@(iwlwifi*|mt7*|ath1?k*)", Phrase::tr("Wi-Fi")},
        {"@(r8169*|mlx5|bnxt_en|i350bb|tg3)", Phrase::tr("Network adapter")},
        {"corsairpsu", Phrase::tr("Power supply")},
        {"@(kraken*|x53|z53|d5next|waterforce)", Phrase::tr("Water cooler")}};
    const auto* const known =
        std::ranges::find_if(devices, [&](const auto& one) { return matchesShellPattern(one.first, driver); });
    return known != devices.end() ? known->second.english() : driver;
}

bool isMainTemperature(const std::string& driver, const std::string& label)
{
    return matchesShellPattern("@(k10temp:?(Tctl|Tdie)|zenpower:@(Tctl|Tdie)|coretemp:@(Package|Physical) id "
                               "*|nvme:Composite|drivetemp:|jc42:|spd5118:)",
                               driver + ':' + label);
}

} // namespace countertop
