#pragma once

#include "acquisition/gpu/GpuSleep.h"
#include "acquisition/hwmon/HwmonChip.h"

namespace countertop {

/// One GPU, as each driver's code sees it.
struct Gpu {
    std::string address; ///< Its PCI address or platform name: the stable part of its counters' ids.
    std::string driver;
    std::filesystem::path device; ///< Empty if it is known from a library or from its clients alone.
    std::filesystem::path card;
    std::string model;
    std::string label; ///< "GPU", or "GPU 1" among several.
    bool isDiscrete = false;
    bool hasLoad = false; ///< Set by the driver's code; otherwise the load is taken from the GPU's clients.
    bool countsClientTime = true;
    std::shared_ptr<GpuSleep> sleep;

    /// `name` gets the label as its first fact.
    Counter counter(const std::string& id, const Phrase& name, Phrase description, Unit unit,
                    Role role = Role::None) const;
    Counter loadCounter(Phrase description) const;
    Counter engineCounter(const std::string& engine, Phrase description) const;

    enum class Reason : std::uint8_t { Power, Current, Heat };
    Counter throttleCounter(Reason reason) const;

    /// A source that stands for this GPU's load, which cannot be had.
    Source loadProblem(Problem problem) const;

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
