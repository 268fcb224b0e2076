#pragma once

#include "acquisition/core/ProcessSource.h"

#include <filesystem>

namespace countertop {

/// Those of the machine whose sys and proc lie under `root`; "/" is this one. On Linux only.
ProcessSourceMaker linuxProcesses(const std::filesystem::path& root, const ProcessOptions& options);

/// Those of the made-up machine, whose workload begins now.
ProcessSourceMaker simulatedProcesses();

} // namespace countertop
