#pragma once

#include "models/series/Statistics.h"
#include "models/session/Session.h"

#include <stop_token>

namespace countertop {

/// How smooth one program's frames were. Unlike all other statistics these weigh each frame alike, as the tools that
/// define them do.
struct FrameStatistics {
    /// What tools call the low of one share of the frames, in frames a second.
    struct Lows {
        double average = 0;  ///< CapFrameX's "low average": of the frames from that quantile of their times up.
        double integral = 0; ///< Its "low integral", and Afterburner's: the slowest frames fill that share of the time.
        double percentile = 0; ///< Its "P1" and "P0.1": that quantile of the frames' rates.
        double mangoHud = 0;   ///< The last frame of the slowest share.
    };

    CounterIndex counter{};
    std::int64_t frames = 0;
    bool isSampled = false; ///< The log has only some of the frames, and how many there were is an estimate.
    double averageFps = 0;  ///< The frames over the sum of their times.
    Lows onePercent;
    Lows tenthPercent;
    std::array<double, 5> frameSeconds{}; ///< The median, p95, p99, p99.9 and the longest.

    /// By headline of power, over the time that both it and the frames cover.
    std::vector<std::pair<CounterId, double>> joulesPerFrame;
};

/// The counter of frames with the most of them in `range`.
std::optional<CounterIndex> framesOfBusiestProgram(const Session& session, TimeRange range);

/// Where merged logs of several runs keep a headline as the file of these frames had it: "2-mangohud/power/gpu".
CounterId ownPowerOf(const CounterId& frames, const CounterId& headline);

/// Whether it is a column of a log whose rows are frames.
bool liesBesideFrames(const Catalogue& catalogue, const Counter& counter);

/// Of a time that each frame has, such as its length or its latency. Weighted by time, long frames would count double.
struct TimesByFrame {
    double mean = 0;
    Percentiles percentiles;

    /// Nothing for any other counter, and if no frame ends in `range`.
    static std::optional<TimesByFrame> of(const Session& session, CounterIndex counter, TimeRange range,
                                          const std::stop_token& stop = {});
};

/// For each of `counters` that has Role::Frames and a frame that ends in `range`. It reads every frame of the range,
/// and leaves programs out once it is stopped.
std::vector<FrameStatistics> frameStatistics(const Session& session, const Selection& counters, TimeRange range,
                                             const std::stop_token& stop = {});

} // namespace countertop
