#pragma once

#include "models/base/LogUnit.h"
#include "models/derived/Dimension.h"

namespace countertop {

/// From a unit such as "mW", "°F", "%" or "mJ/frame" to the base units of `dimension`. None if it is of another
/// dimension. A word that is no unit is something counted.
std::optional<LogUnit> conversionFrom(std::string_view unit, const Dimension& dimension);

} // namespace countertop
