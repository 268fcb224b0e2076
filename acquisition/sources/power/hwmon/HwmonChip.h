#pragma once

#include "acquisition/platform/linux/FileSensors.h"

namespace countertop {

struct HwmonChannel {
    std::string type; ///< "temp", "in", "power" and so on.
    int number = 0;
    std::string label;
    Scale scale;

    std::string name() const { return type + std::to_string(number); }
};

/// One hwmon folder, and how its channels are to be offered.
struct HwmonChip {
    std::filesystem::path folder;
    std::string idPrefix;
    std::string name;            ///< Goes before each channel's.
    std::optional<Phrase> group; ///< Without one, counters are grouped by what they measure.
    Gate gate;                   ///< While it is shut, even labels are not read.

    /// Fills in what only the caller knows of a channel, such as its role or its scale. Returns false to leave it out.
    std::function<bool(HwmonChannel&, Counter&)> refine;
    Gate isAsleep; ///< Meanwhile its part of a total is 0 W.
    std::optional<Phrase> device;
    std::string driver;
};

/// A sensor for each channel, and one for each of its limits.
void addHwmonSensors(Collectors& sensors, const SysRoot& root, const HwmonChip& chip);

/// How often the chip has something new to say.
Duration hwmonPeriod(const SysRoot& root, const std::filesystem::path& folder);

} // namespace countertop
