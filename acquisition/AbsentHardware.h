#pragma once

#include "acquisition/core/EventLibrary.h"

#include <memory>

namespace countertop {

/// Hardware whose events can be listed and explained on any machine.
std::vector<std::string> absentHardwareNames();

/// Null if the name is unknown.
std::unique_ptr<EventLibrary> makeAbsentHardware(std::string_view name);

} // namespace countertop
