#pragma once

#include "acquisition/platform/linux/SysRoot.h"

namespace countertop {

Conditions readLinuxConditions(const SysRoot& root);

/// Text that changes with them. It looks at the first CPU alone, so that it stays cheap with hundreds.
std::string conditionsFingerprint(const SysRoot& root);

} // namespace countertop
