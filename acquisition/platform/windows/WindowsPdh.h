#pragma once

#include "acquisition/platform/windows/PdhQuery.h"

namespace countertop {

/// The PdhOpener of this machine.
std::unique_ptr<PdhQuery> openWindowsQuery(const std::vector<std::string>& paths);

} // namespace countertop
