#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace countertop {

/// The number by which Windows knows an adapter until its driver restarts.
enum class Luid : std::uint64_t {};

/// A device of the Display class, which leaves out NPUs and the software renderer.
struct DisplayAdapter {
    struct PciPlace {
        std::uint32_t bus = 0;     ///< Its segment is in the bits above the lowest eight.
        std::uint32_t address = 0; ///< The device in the upper half, the function in the lower.
    };

    std::string instanceId;
    std::string name;
    std::optional<Luid> luid;
    std::optional<PciPlace> pci;
};

} // namespace countertop
