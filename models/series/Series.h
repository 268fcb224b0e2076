#pragma once

#include "models/series/BlockList.h"
#include "models/series/SeriesBuilder.h"

namespace countertop {

class Outliner;

/// Consecutive pieces of a series, for drawing.
using Outline = std::vector<Tally>;

/// One counter's samples, with summaries that make a query cost about the same for a minute as for a week. A copy is
/// a cheap snapshot that another thread may read.
class Series {
public:
    explicit Series(Kind kind);

    Kind kind() const { return m_open.kind(); }

    // Growing. Blocks of each level come in the order of time, and before any open sample.
    void addBlock(Level level, std::shared_ptr<const Block> block);
    void addUnlistedSamples(Timestamp end, BlockList::Lister list)
    {
        m_blocks.front().addUnlisted(end, std::move(list));
    }
    void append(const Sample& sample, bool extendsPrevious = false) { m_open.append(sample, extendsPrevious); }
    void takeBack(Timestamp time) { m_open.takeBack(time); }
    bool isFullFor(const Record& record) const { return m_open.isFullFor(record); }
    void seal(BlockEncoder& encoder);

    /// Frees the blocks that end by `time`. Queries must not reach back before it.
    void dropBefore(Timestamp time);
    std::size_t bytesInMemory() const;

    /// Where the last sample ends.
    std::optional<Timestamp> end() const;

    /// How long the last sample is, if it is still at hand.
    std::optional<Duration> lastLength() const;

    /// All that lies in `range`, exactly; samples across its edges are split.
    Tally tally(TimeRange range) const { return tally(range, Reach::Disk).value_or(Tally()); }

    /// The same in consecutive pieces, for drawing. A piece is one sample, or several that take up no more than about
    /// two `resolution`s. Each keeps its extremes, and none hides a gap longer than `resolution`.
    Outline outline(TimeRange range, Duration resolution) const
    {
        return outline(range, resolution, Reach::Disk).value_or(Outline());
    }
    /// None if a block that they need is out of reach.
    std::optional<Tally> tally(TimeRange range, Reach reach) const;
    std::optional<Outline> outline(TimeRange range, Duration resolution, Reach reach) const;

    /// Some of the first samples that end after `time`; none if there are no more.
    std::vector<Sample> samplesAfter(Timestamp time) const;

private:
    struct Walk {
        Outliner& outliner;
        Reach reach = Reach::Disk;
        // The most that a summary may have of each.
        Duration length = Duration::max();
        Duration gaps = Duration::max();
        bool hasGivenUp = false;
    };

    template <typename Run, typename Visit>
    void forEachRun(Level level, TimeRange range, Duration longestBlock, Run (*decode)(const EncodedBlock&), Walk& walk,
                    const Visit& visit) const;
    void descend(Level level, TimeRange range, Walk& walk) const;
    Level topLevel() const { return std::max(m_open.topLevel(), m_blocks.size() - 1); }

    std::vector<BlockList> m_blocks; ///< By level.
    SeriesBuilder m_open;
};

/// Steps through the samples that overlap a range, holding one block at a time. Those at its edges come whole.
class SampleReader {
public:
    SampleReader(const Series& series, TimeRange range);

    bool atEnd() const { return m_next == m_samples.size() || current().span.begin >= m_range.end; }
    const Sample& current() const { return m_samples[m_next]; }
    void advance();

private:
    const Series* m_series;
    TimeRange m_range;
    std::vector<Sample> m_samples;
    std::size_t m_next = 0;
};

} // namespace countertop
