#pragma once

#include "acquisition/platform/linux/SysRoot.h"
#include "acquisition/text/KernelText.h"

namespace countertop {

inline constexpr auto cpuSysFolder = "sys/devices/system/cpu";

/// The sysfs folder of each CPU that is online. An offline one keeps some files, whose totals stand still.
inline std::vector<std::filesystem::path> onlineCpuFolders(const SysRoot& root)
{
    std::vector<std::filesystem::path> folders;
    for (const std::string& name : root.list(cpuSysFolder)) {
        const std::filesystem::path folder = std::filesystem::path(cpuSysFolder) / name;
        if (numberAfter(name, "cpu") && root.text(folder / "online") != "0")
            folders.push_back(folder);
    }
    return folders;
}

} // namespace countertop
