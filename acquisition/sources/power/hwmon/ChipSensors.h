#pragma once

#include "acquisition/sources/power/hwmon/BoardMeters.h"
#include "acquisition/sources/power/hwmon/HwmonChip.h"

#include <map>

namespace countertop {

/// A hwmon chip that belongs to no GPU, with what is special about its driver.
struct FoundChip {
    HwmonChip chip;
    std::string driver;
    std::map<std::string, Rail> rails; ///< By channel.

    /// It finds the rails, and takes the name of a lone one.
    static FoundChip of(const SysRoot& root, HwmonChip chip, const std::string& driver);

    void addSensors(Collectors& sensors, const SysRoot& root, const BoardMeters& board) const;
};

} // namespace countertop
