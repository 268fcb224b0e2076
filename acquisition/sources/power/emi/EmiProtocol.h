#pragma once

#include "acquisition/core/Phrase.h"
#include "acquisition/platform/windows/Device.h"

#include <optional>
#include <variant>

// The Energy Meter Interface of Windows, versions 1 and 2. MinGW has no emi.h, so the layouts are written out here.

namespace countertop {

inline constexpr Ioctl emiVersionRequest{0x224000};
inline constexpr Ioctl emiMetadataSizeRequest{0x224004};
inline constexpr Ioctl emiMetadataRequest{0x224008};
inline constexpr Ioctl emiMeasurementRequest{0x22400C};

struct EmiChannel {
    std::string name;
    std::size_t slot = 0; ///< Its place in a measurement.

    bool operator==(const EmiChannel&) const = default;
};

struct EmiMetadata {
    std::vector<EmiChannel> channels; ///< Those that count picowatt-hours, the only unit that is defined.
    std::size_t slotCount = 0;

    std::size_t measurementSize() const;
    bool operator==(const EmiMetadata&) const = default;
};

/// Why a device cannot be used.
struct EmiFault {
    Phrase reason;
    bool isDenial = false;
};

/// Both count from an unknown origin.
struct EmiReading {
    std::uint64_t picowattHours = 0;
    std::uint64_t ticks = 0; ///< Of 100 ns.

    bool operator==(const EmiReading&) const = default;
};

std::variant<EmiMetadata, EmiFault> decodeEmiMetadata(unsigned version, Bytes block);

/// Asks for the version, the size and the block.
std::variant<EmiMetadata, EmiFault> readEmiMetadata(Device& device);

EmiReading decodeEmiReading(Bytes measurement, std::size_t slot);

} // namespace countertop
