#pragma once

#include "acquisition/stream/ClockMap.h"
#include "acquisition/stream/StreamDecoder.h"

namespace countertop {

/// Moves a stream's samples onto our clock and our catalogue, and collects them until they are taken.
class SampleTranslator {
public:
    ClockMap clock;
    Placement placement;
    std::vector<Record> records;
    WaitingBlocks blocks;
    std::vector<Marker> markers;
    SpanListBuilder spans;

    /// Returns the message's time on our clock.
    Timestamp add(const StreamMessage& samples);
    /// Once they have been passed on.
    void clearSamples();

private:
    struct Seam {
        Timestamp theirs = Timestamp::min();
        Timestamp ours;
    };

    /// Of the stream's counter of that number.
    TimeRange onOurClock(CounterIndex number, TimeRange theirs);

    SpanNames m_spanNames;
    std::vector<Seam> m_lastEnds; ///< By the stream's numbers.
};

} // namespace countertop
