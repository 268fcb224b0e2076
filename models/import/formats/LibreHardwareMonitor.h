#pragma once

#include "models/import/parsing/LogColumn.h"

namespace countertop {

/// A column for each id such as "/intelcpu/0/power/0", and an empty one for anything else. They must be all of one
/// machine's together, since one's power may lie inside another's.
std::vector<LogColumn> describeLhmSensors(std::span<const std::string> ids, std::span<const std::string> names);

} // namespace countertop
