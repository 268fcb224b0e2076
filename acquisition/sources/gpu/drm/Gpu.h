#pragma once

#include "acquisition/platform/linux/FileSensors.h"
#include "acquisition/sensors/GpuIdentity.h"
#include "acquisition/sources/gpu/sleep/GpuSleep.h"
#include "acquisition/sources/power/hwmon/HwmonChip.h"

namespace countertop {

/// One GPU, as each driver's code sees it.
struct Gpu : GpuIdentity {
    std::string driver;
    std::filesystem::path device; ///< Empty if it is known from a library or from its clients alone.
    std::filesystem::path card;
    bool isDiscrete = false;
    bool hasLoad = false;  ///< Set by the driver's code; otherwise the load is taken from the GPU's clients.
    bool hasClock = false; ///< Likewise.
    bool countsClientTime = true;
    bool isListedByAPart = false; ///< Only that part's discovery can tell whether it is discrete.
    std::shared_ptr<GpuSleep> sleep;
    std::string pciId;

    Counter clockCounter() const;

    bool isAwake() const;
    Gate whileAwake() const;

    /// A sleeping GPU's load is known to be 0.
    LevelReader asLoad(LevelReader read) const;

    /// A sensor for a file of the GPU's, if that exists.
    void addFile(Collectors& sensors, const SysRoot& root, const std::filesystem::path& file, Scale scale,
                 const Counter& offered) const;

    void addHwmon(Collectors& sensors, const SysRoot& root, const decltype(HwmonChip::refine)& refine = {}) const;
};

} // namespace countertop
