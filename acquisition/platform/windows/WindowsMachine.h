#pragma once

#include "acquisition/core/Source.h"

namespace countertop {

Machine describeWindowsMachine();
Conditions readWindowsConditions();

/// 0 if it is unknown.
std::size_t countProcessorPackages();

/// For openLibrary(): in System32, where today's drivers put it, or else in the folder that older ones use.
std::string windowsNvmlFile();

/// Changes when a CPU, an energy meter, a battery or a GPU comes or goes, when a GPU's driver restarts, and with
/// mains power.
std::string listWindowsDevices();

} // namespace countertop
