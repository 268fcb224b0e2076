#pragma once

#include "acquisition/core/EventLibrary.h"
#include "acquisition/platform/linux/SysRoot.h"

#include <memory>

namespace countertop {

/// On a NetBurst CPU, its events and then the rest of `general`; on any other, `general` as it is.
std::unique_ptr<EventLibrary> withNetburstEvents(const SysRoot& root, std::unique_ptr<EventLibrary> general);

} // namespace countertop
