#pragma once

#include "acquisition/sources/gpu/drm/Gpu.h"

// Each adds the sensors that its driver offers, and settles whether the GPU is discrete and has a load.

namespace countertop {

void addAmdGpu(Collectors& sensors, const SysRoot& root, Gpu& gpu);
void addIntelGpu(Collectors& sensors, const SysRoot& root, Gpu& gpu);

/// Panfrost, Panthor, msm, KGSL, Tegra, and any driver that has no code of its own.
void addOtherGpu(Collectors& sensors, const SysRoot& root, Gpu& gpu);

/// The GPUs of Arm SoCs that have no DRM card.
std::vector<Gpu> findGpusOutsideDrm(const SysRoot& root);

} // namespace countertop
