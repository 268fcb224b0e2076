#pragma once

#include "acquisition/core/Collector.h"
#include "acquisition/platform/windows/Device.h"
#include "acquisition/platform/windows/PdhQuery.h"
#include "acquisition/sources/power/emi/EmiCounters.h"

namespace countertop {

/// The energy meters of a Windows machine. Each is read by itself, and one that is broken spares the others.
class EmiFinder final : public Finder {
public:
    EmiFinder(Devices devices, PdhOpener openQuery, EmiSurroundings surroundings);

    Discovery discover() override;
    std::optional<Discovery> fallback() const override;
    std::string location() const override { return "energy meters"; }

private:
    Devices m_devices;
    PdhOpener m_openQuery;
    EmiSurroundings m_surroundings;
};

} // namespace countertop
