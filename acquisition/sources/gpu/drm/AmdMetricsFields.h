#pragma once

#include "acquisition/sensors/Sensor.h"
#include "acquisition/sources/gpu/drm/AmdApus.h"

namespace countertop {

/// A plain reading in one version of amdgpu's gpu_metrics.
struct AmdMetricsField {
    std::string id;
    Phrase name; ///< %1 is the GPU.
    Unit unit = Unit::Count;
    Scale scale;
    std::size_t offset = 0;
    std::size_t width = 2;
    std::string header;          ///< The size and the version of the table that it lies in.
    bool isWholeUpTo100 = false; ///< Its scale is for larger figures alone.

    std::optional<double> valueIn(std::string_view table) const;
};

/// The fields that `table` has and does not mark absent, beside those of AmdGpuMetrics.
std::vector<AmdMetricsField> amdMetricsFields(std::string_view table, std::optional<std::uint64_t> smuFirmware,
                                              const AmdApuUnits& units);

} // namespace countertop
