#pragma once

#include "acquisition/core/Collector.h"

#include <filesystem>

namespace countertop {

/// The machine whose sys, proc and dev folders lie under `root`; "/" is this one. On Linux only.
Hardware linuxHardware(const std::filesystem::path& root);

/// The machine that this runs on.
Hardware localHardware();

/// A made-up machine that says so.
Hardware simulatedHardware();

} // namespace countertop
