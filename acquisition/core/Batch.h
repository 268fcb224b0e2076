#pragma once

#include "acquisition/core/Catalogue.h"
#include "acquisition/core/Marker.h"
#include "acquisition/core/ProcessSource.h"
#include "acquisition/core/Sample.h"
#include "acquisition/core/Span.h"

namespace countertop {

struct Record {
    CounterIndex counter{};
    /// The read came too soon after the one before to give a trustworthy rate, as the last read of a recording can.
    /// The sample is to be joined with the counter's previous one.
    bool extendsPrevious = false;
    Sample sample;
    bool isEstimate = false; ///< It was counted for a part of its time, and scaled up.
};

/// What has been read since the last time. It is the one way into a growing session, in memory or in a file.
struct Batch {
    // A member for each kind of track.
    std::vector<Record> records;
    std::vector<Marker> markers;
    std::vector<ProcessSlice> processes;
    std::vector<SpanList> spans;

    TimeRange watched;            ///< From the queue's first read to the latest.
    std::int64_t lostRecords = 0; ///< Since the previous batch, because the queue was full.
    bool isLast = false;
    /// Set if it has changed since the previous batch. Counters keep their indices.
    std::shared_ptr<const Catalogue> catalogue;
};

} // namespace countertop
