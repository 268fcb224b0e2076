#pragma once

#include "acquisition/platform/windows/DisplayAdapter.h"

#include <cstdint>
#include <optional>
#include <string_view>

namespace countertop {

/// What the name of an instance of the GPU performance counters says.
struct GpuInstance {
    Luid adapter{};
    std::uint32_t chip = 0;
    std::uint32_t engine = 0;
    std::string_view engineType; ///< Such as "3D". Several engines may have one type.
};

/// Reads "pid_7_luid_0x00000000_0x0000BC30_phys_0_eng_0_engtype_3D", which is one process's use of one engine, and
/// "luid_0x00000000_0x0000BC30_phys_0", which is a chip.
std::optional<GpuInstance> parseGpuInstance(std::string_view name);

} // namespace countertop
