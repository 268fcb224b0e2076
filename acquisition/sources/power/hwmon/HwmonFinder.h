#pragma once

#include "acquisition/platform/linux/LinuxFinder.h"

namespace countertop {

/// The sensors of hwmon chips, except those that belong to a GPU, a supply or a thermal zone and are listed there.
class HwmonFinder final : public LinuxFinder {
public:
    using LinuxFinder::LinuxFinder;

    Discovery discover() override;
};

} // namespace countertop
