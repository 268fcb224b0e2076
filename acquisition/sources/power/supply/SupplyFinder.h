#pragma once

#include "acquisition/platform/linux/LinuxFinder.h"

namespace countertop {

/// The machine's own batteries and chargers, and what it draws from the batteries.
class SupplyFinder final : public LinuxFinder {
public:
    using LinuxFinder::LinuxFinder;

    Discovery discover() override;
};

} // namespace countertop
