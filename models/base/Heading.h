#pragma once

#include <string>
#include <string_view>

namespace countertop {

struct SplitHeading {
    std::string name; ///< Without a unit in brackets at its end, and otherwise whole.
    std::string unit;
};

/// "Power [W]", "Power (W)", "power_w", "Power/mW", "Radio mW average" and "Energy Wh (A)". The unit is empty if the
/// heading has none, or only what seems one: "Power (A)", "Perf/W", "frames_per_s", "CPU Tj".
SplitHeading splitHeading(std::string_view heading);

} // namespace countertop
