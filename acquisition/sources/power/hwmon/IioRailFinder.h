#pragma once

#include "acquisition/platform/linux/LinuxFinder.h"

namespace countertop {

/// The rails of a Jetson up to JetPack 4, whose INA3221 driver uses IIO in place of hwmon.
class IioRailFinder final : public LinuxFinder {
public:
    using LinuxFinder::LinuxFinder;

    Discovery discover() override;
};

} // namespace countertop
