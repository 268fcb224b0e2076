#pragma once

#include "acquisition/platform/linux/LinuxFinder.h"

namespace countertop {

/// Thermal zones with their trip points, and the cooling devices that slow a CPU or a GPU down.
class ThermalFinder final : public LinuxFinder {
public:
    using LinuxFinder::LinuxFinder;

    Discovery discover() override;
};

} // namespace countertop
