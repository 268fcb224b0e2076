#pragma once

#include "acquisition/core/Collector.h"
#include "acquisition/core/SourceSettings.h"

#include <filesystem>

namespace countertop {

class FileLog;

/// The machine whose sys, proc and dev folders lie under `root`; "/" is this one. On Linux only. Throws
/// SettingError.
Hardware linuxHardware(const std::filesystem::path& root, const SourceSettings& settings = {},
                       const std::shared_ptr<FileLog>& log = {});

/// The machine that this runs on.
Hardware localHardware();

/// A made-up machine that says so.
Hardware simulatedHardware();

} // namespace countertop
