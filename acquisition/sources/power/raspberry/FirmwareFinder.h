#pragma once

#include "acquisition/platform/linux/LinuxFinder.h"

namespace countertop {

/// What a Raspberry Pi's firmware tells: why it throttles, and on a Pi 5 the rails of its power chip.
class RaspberryFirmwareFinder final : public LinuxFinder {
public:
    using LinuxFinder::LinuxFinder;

    Discovery discover() override;
    std::optional<Discovery> fallback() const override;
    std::string location() const override;
};

} // namespace countertop
