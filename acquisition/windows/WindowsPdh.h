#pragma once

#include "acquisition/nt/PdhQuery.h"

namespace countertop {

/// The PdhOpener of this machine.
std::unique_ptr<PdhQuery> openWindowsQuery(const std::vector<std::string>& paths);

} // namespace countertop
