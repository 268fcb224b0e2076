#pragma once

#include "acquisition/platform/windows/DisplayAdapter.h"
#include "acquisition/sensors/GpuIdentity.h"
#include "acquisition/sources/gpu/sleep/GpuSleep.h"

namespace countertop {

struct NtGpuSurroundings {
    bool hasBattery = false;

    // For openLibrary().
    std::string adlFile = "atiadlxx.dll";
    std::string igclFile = "ControlLib.dll";
    std::string gdiFile = "gdi32.dll";
};

/// What only its driver knows of a GPU that NVML does not serve: power, temperature and fan, under their ids on Linux.
/// A card that sleeps is not asked what it has; whatever it lacks is then a gap.
class NtGpuSensorFinder final : public Finder {
public:
    NtGpuSensorFinder(DisplayAdapter adapter, GpuIdentity gpu, std::shared_ptr<GpuSleep> sleep,
                      NtGpuSurroundings surroundings);

    Discovery discover() override;
    std::optional<Discovery> fallback() const override;
    std::string location() const override { return m_adapter.instanceId; }

private:
    void addPower(Discovery& found, DisplayAdapter::PciPlace place, bool isAsleep) const;
    void addCooling(Collectors& sensors, Luid luid, bool isAsleep) const;
    Source withoutPower(Problem problem) const;

    DisplayAdapter m_adapter;
    GpuIdentity m_gpu;
    std::shared_ptr<GpuSleep> m_sleep;
    NtGpuSurroundings m_surroundings;
};

} // namespace countertop
