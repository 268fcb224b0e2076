#pragma once

#include <cstdint>
#include <functional>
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

        bool is(std::uint32_t onBus, std::uint32_t device, std::uint32_t function) const
        {
            return bus == onBus && address == (device << 16U | function);
        }
    };

    std::string instanceId;
    std::string name;
    std::optional<Luid> luid;
    std::optional<PciPlace> pci;
    bool drivesADisplay = false;
    /// From Windows' own books, so that asking wakes nothing. Thread-safe.
    std::function<bool()> isAsleep = [] { return false; };

    bool isNvidia() const { return instanceId.starts_with("PCI\\VEN_10DE"); }
    bool isAmd() const { return instanceId.starts_with("PCI\\VEN_1002"); }
    bool isIntel() const { return instanceId.starts_with("PCI\\VEN_8086"); }

    /// As far as that can be told without its driver. Intel's integrated GPUs are on the first bus, and AMD's have
    /// names such as "Radeon(TM) Graphics" and "Radeon 610M".
    bool seemsDiscrete() const
    {
        const bool hasCardsName = name.find(" RX ") != std::string::npos || name.find(" Pro ") != std::string::npos;
        const bool hasApusName = name.ends_with("Graphics") || (name.ends_with('M') && !hasCardsName);
        return pci && pci->bus != 0 && !(isAmd() && hasApusName);
    }
};

} // namespace countertop
