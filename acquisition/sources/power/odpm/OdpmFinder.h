#pragma once

#include "acquisition/platform/linux/LinuxFinder.h"

namespace countertop {

/// The energy of each rail of Android's on-device power monitors.
class OdpmFinder final : public LinuxFinder {
public:
    using LinuxFinder::LinuxFinder;

    Discovery discover() override;
};

} // namespace countertop
