#pragma once

#include "acquisition/sources/gpu/drm/AmdApus.h"

#include <cstdint>
#include <optional>
#include <string_view>

namespace countertop {

/// What amdgpu's binary gpu_metrics file tells beyond hwmon. A field that a version lacks, or marks absent, is empty.
struct AmdGpuMetrics {
    bool isApu = false;
    std::optional<double> socketWatts; ///< An APU's whole chip, without a discrete GPU that shares its budget.
    std::optional<double> graphicsWatts;
    bool graphicsIsGpuAlone = false; ///< On some older APUs that rail feeds the CPU too.
    std::optional<std::uint64_t> throttleBits;

    static constexpr std::uint64_t powerThrottleBits = 0xFF;
    static constexpr std::uint64_t currentThrottleBits = 0xFFULL << 16U;

    static constexpr std::uint64_t hotSpotThrottleBit = 1ULL << 36U; ///< RDNA 3 and 4 cards set it even when idle.
    static constexpr std::uint64_t heatThrottleBits = (0xFFFFULL << 32U) & ~hotSpotThrottleBit;

    static AmdGpuMetrics parse(std::string_view bytes, const AmdApuUnits& units = {});
};

/// A little-endian field of the table; nothing if it is all ones, which means absent.
std::optional<std::uint64_t> metricsField(std::string_view bytes, std::size_t offset, std::size_t width);

} // namespace countertop
