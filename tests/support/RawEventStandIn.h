#pragma once

#include <cstdint>
#include <vector>

namespace countertop::test {

/// While one exists, perf_event_open takes raw events in a program that links this library, and a test says what
/// reading them gives. For one thread.
class RawEventStandIn {
public:
    struct Opened {
        std::uint64_t config = 0;
        bool excludesUser = false;
        bool excludesKernel = false;
        int process = -1;
        int cpu = -1;
        std::uint64_t leaderConfig = 0; ///< 0 for a leader.

        bool operator==(const Opened&) const = default;
    };

    /// With an errno, every opening fails.
    explicit RawEventStandIn(int error = 0);
    RawEventStandIn(const RawEventStandIn&) = delete;
    RawEventStandIn& operator=(const RawEventStandIn&) = delete;
    ~RawEventStandIn();

    /// Those that are open now, in the order of their opening.
    std::vector<Opened> opened() const;

    /// The next read of each event with this config gives these words.
    void answer(std::uint64_t config, const std::vector<std::uint64_t>& words) const;
};

} // namespace countertop::test
