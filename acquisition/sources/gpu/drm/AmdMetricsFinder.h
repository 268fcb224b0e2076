#pragma once

#include "acquisition/platform/linux/LinuxFinder.h"
#include "acquisition/sources/gpu/drm/AmdGpuMetrics.h"
#include "acquisition/sources/gpu/drm/Gpu.h"

namespace countertop {

/// The sensors of an AMD GPU that depend on what gpu_metrics holds. Reading that file waits for firmware.
class AmdMetricsFinder final : public LinuxFinder {
public:
    AmdMetricsFinder(SysRoot root, Gpu gpu);

    Discovery discover() override;
    std::optional<Discovery> fallback() const override;
    std::string location() const override { return m_gpu.device / "gpu_metrics"; }

private:
    Discovery withHwmon(const AmdGpuMetrics& metrics) const;

    Gpu m_gpu;
};

} // namespace countertop
