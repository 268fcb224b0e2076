#pragma once

#include "acquisition/core/Counter.h"

namespace countertop {

/// What else is known of the machine, and bears on which channels may be added up.
struct EmiSurroundings {
    std::size_t packageCount = 0;
    bool hasOtherGpuMeter = false;
    bool hasUnreadMeter = false;
};

struct FoundChannel {
    std::string name;
    bool readsZero = false; ///< It has counted nothing since the machine started.
};

struct EmiCounter {
    Counter counter;
    bool alwaysDraws = false;
    bool isUnmetered = false;
};

/// One counter for each channel. They must be those of all devices together, since one may lie inside another's.
std::vector<EmiCounter> describeEmiChannels(std::span<const FoundChannel> channels, EmiSurroundings surroundings);

} // namespace countertop
