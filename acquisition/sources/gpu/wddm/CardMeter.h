#pragma once

#include "acquisition/platform/windows/DisplayAdapter.h"
#include "acquisition/sources/gpu/wddm/DriverLibrary.h"
#include "acquisition/sources/power/emi/EmiProtocol.h"

namespace countertop {

/// A card has one of the two. With neither, this reading is a gap.
struct CardReading {
    std::optional<double> watts;
    std::optional<EmiReading> energy;
};

/// Keeps the library of a GPU's maker running for that GPU, which may keep it awake.
class CardMeter {
public:
    CardMeter() = default;
    CardMeter(const CardMeter&) = delete;
    CardMeter& operator=(const CardMeter&) = delete;
    virtual ~CardMeter() = default;

    /// Then its power lies inside the processor's, or is all of that.
    virtual bool isIntegrated() const = 0;

    /// Of the board, or of the chip where the driver tells no more. Nothing if it tells neither.
    virtual std::optional<CardReading> read() = 0;
};

// Null unless the library starts and knows that GPU.

/// Through the AMD Display Library. It gives watts.
std::unique_ptr<CardMeter> openRadeon(DriverLibrary adl, DisplayAdapter::PciPlace place);
/// Through the Intel Graphics Control Library. It gives energy.
std::unique_ptr<CardMeter> openArc(DriverLibrary igcl, DisplayAdapter::PciPlace place);

} // namespace countertop
