#pragma once

#include "acquisition/core/Time.h"
#include "acquisition/sources/power/emi/EmiProtocol.h"

namespace countertop {

/// Channels that are read together.
class EnergyMeter {
public:
    EnergyMeter() = default;
    EnergyMeter(const EnergyMeter&) = delete;
    EnergyMeter& operator=(const EnergyMeter&) = delete;
    virtual ~EnergyMeter() = default;

    virtual std::vector<std::string> channelNames() const = 0;

    /// `readings` has an empty place for each channel, which stays empty if that channel cannot be read.
    virtual void read(Timestamp now, std::span<std::optional<EmiReading>> readings) = 0;

    /// Gives back what it holds, until the next read.
    virtual void release() {}

    /// Whether it now has other channels than it was found with.
    virtual bool hasChanged() const { return false; }

    virtual Duration shortestPeriod() const { return {}; }
    virtual std::string location() const = 0;
};

} // namespace countertop
