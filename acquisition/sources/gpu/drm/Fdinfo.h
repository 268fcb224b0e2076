#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace countertop {

/// What /proc/PID/fdinfo says of one DRM client. Its text points into what was parsed.
struct Fdinfo {
    struct Engine {
        std::string_view name;
        std::optional<std::uint64_t> busyNanoseconds;
        std::optional<std::uint64_t> busyCycles;
        std::optional<std::uint64_t> totalCycles;
        std::uint64_t capacity = 1; ///< How many of them there are.

        /// With a total beside them, cycles are ticks of a timer and not of the GPU's clock.
        bool countsClockCycles() const { return busyCycles && !totalCycles; }
        bool tellsLoad() const { return busyNanoseconds || (busyCycles && totalCycles); }
    };

    struct Region {
        std::string_view name;
        std::uint64_t bytes = 0;
    };

    std::string_view driver;
    std::string_view pciAddress;
    std::optional<std::uint64_t> clientId;
    std::vector<Engine> engines;
    std::vector<Region> resident;
    std::optional<std::uint64_t> hertz; ///< The drivers that give it have one clock for all engines.

    /// Reuses its own storage. Returns false if the text is not a DRM client's.
    bool parse(std::string_view text);
};

} // namespace countertop
