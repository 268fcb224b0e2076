#pragma once

#include "acquisition/sources/power/emi/EnergyMeter.h"

namespace countertop {

/// One device of the Energy Meter Interface. After a failed read it is closed, and opened again a little later.
class DeviceMeter final : public EnergyMeter {
public:
    DeviceMeter(std::unique_ptr<Device> device, EmiMetadata metadata);

    std::vector<std::string> channelNames() const override;
    void read(Timestamp now, std::span<std::optional<EmiReading>> readings) override;
    void release() override;
    bool hasChanged() const override { return m_hasChanged; }
    std::string location() const override;

private:
    bool isStillTheSame();

    std::unique_ptr<Device> m_device;
    EmiMetadata m_metadata;
    std::vector<std::uint8_t> m_measurement;
    bool m_isOpen = true;
    bool m_hasChanged = false;
    Timestamp m_nextAttempt = Timestamp::min();
};

} // namespace countertop
