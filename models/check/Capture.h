#pragma once

#include "acquisition/core/Collector.h"
#include "acquisition/core/FileLog.h"

#include <QString>

namespace countertop {

/// Saves what collectors read of the machine under `root`, as a tree that --sysroot replays. It leaves out what would
/// tell whose machine it is. `makeHardware` must give that machine, noting its files in the log. Throws Error.
void captureMachine(const std::filesystem::path& root,
                    const std::function<Hardware(const std::shared_ptr<FileLog>&)>& makeHardware,
                    const QString& folder);

} // namespace countertop
