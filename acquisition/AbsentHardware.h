#pragma once

#include "acquisition/core/EventLibrary.h"

#include <memory>

namespace countertop {

/// Hardware whose events can be listed and explained on any machine.
std::vector<std::string> absentHardwareNames();
/// The same for a user, who may also name a model.
std::string absentHardwareChoices();

/// Set for hardware that is known by name alone.
std::optional<Problem> whyNoLibraryOf(std::string_view name);

/// Null if the name is unknown.
std::unique_ptr<EventLibrary> makeAbsentHardware(std::string_view name);

} // namespace countertop
