#pragma once

#include "models/spans/SpanTrack.h"

namespace countertop {

/// The spans of a range as they are drawn: each thread's in rows by their depth. Those too short to be told apart are
/// joined.
struct SpanRows {
    struct Thread {
        SpanThread thread;
        /// Each in the order of time. A span's name is a place in `names`.
        std::vector<std::vector<Span>> rows;
    };

    std::vector<std::string> names;
    std::vector<Thread> threads; ///< In the order in which they begin.

    /// Deeper spans are left out.
    static constexpr std::size_t mostRows = 32;

    static SpanRows of(const SpanTrack& track, TimeRange range, Duration resolution);
    /// Whether of() would read a file.
    static bool needsFile(const SpanTrack& track, TimeRange range, Duration resolution);
};

} // namespace countertop
