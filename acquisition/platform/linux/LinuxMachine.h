#pragma once

#include "acquisition/platform/linux/SysRoot.h"

namespace countertop {

Machine describeLinuxMachine(const SysRoot& root);

/// A field of the first processor in /proc/cpuinfo, such as "vendor_id"; empty if there is none.
std::string cpuInfoField(const SysRoot& root, std::string_view field);

/// The numbers of the CPUs that are online.
std::vector<int> onlineCpus(const SysRoot& root);

/// Text that changes when a sensor, a GPU, a supply or a CPU comes or goes.
std::string listDevices(const SysRoot& root);

} // namespace countertop
