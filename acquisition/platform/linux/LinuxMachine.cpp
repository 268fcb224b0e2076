#include "acquisition/platform/linux/LinuxMachine.h"

#include "acquisition/text/KernelText.h"

namespace countertop {
namespace {

std::string withSpace(const std::string& first, const std::string& second)
{
    return std::string(trimmed(first + ' ' + second));
}

} // namespace

Machine describeLinuxMachine(const SysRoot& root)
{
    Machine machine{
        .hostName = root.text("proc/sys/kernel/hostname"),
        .model = withSpace(root.text("sys/class/dmi/id/sys_vendor"), root.text("sys/class/dmi/id/product_name")),
        .cpu = cpuInfoField(root, "model name"),
        .system = withSpace(root.text("proc/sys/kernel/ostype"), root.text("proc/sys/kernel/osrelease")),
    };
    if (machine.model.empty())
        machine.model = root.text("sys/firmware/devicetree/base/model");
    if (const std::vector<int> cpus = onlineCpus(root); !cpus.empty())
        machine.cpuCount = static_cast<int>(cpus.size());
    if (const auto kibibytes = countAfter(root.text("proc/meminfo"), "MemTotal:"))
        machine.memoryBytes = static_cast<std::int64_t>(*kibibytes * 1024);
    return machine;
}

std::string cpuInfoField(const SysRoot& root, std::string_view field)
{
    // The kernel writes as much as is read, and the whole takes long with hundreds of CPUs.
    const std::string cpuInfo = root.firstPage("proc/cpuinfo");
    const std::string_view rest = lineAfter(cpuInfo, field).value_or("");
    const std::size_t colon = rest.find(':');
    return std::string(colon == std::string_view::npos ? "" : trimmed(rest.substr(colon + 1)));
}

std::vector<int> onlineCpus(const SysRoot& root)
{
    std::vector<int> cpus;
    const std::string stat = root.text("proc/stat");
    for (std::string_view rest = stat; !rest.empty();) {
        std::string_view line = takeLine(rest);
        if (const auto cpu = numberAfter(takeWord(line), "cpu"))
            cpus.push_back(*cpu);
    }
    return cpus;
}

std::string listDevices(const SysRoot& root)
{
    std::string devices = root.text("sys/devices/system/cpu/online");
    for (const char* folder : {"sys/class/hwmon", "sys/class/drm", "sys/class/power_supply", "sys/class/powercap"}) {
        for (const std::string& name : root.list(folder))
            devices += ' ' + name;
    }
    return devices;
}

} // namespace countertop
