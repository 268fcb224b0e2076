#pragma once

#include "acquisition/platform/linux/SysRoot.h"

namespace countertop {

/// The name of a PCI device such as "1002:73BF" in pci.ids; empty if it is not there. The database is looked for in the
/// captured tree first, and then on this machine: it says nothing of either.
std::string pciDeviceName(const SysRoot& root, std::string_view pciId);

} // namespace countertop
