#pragma once

#include "models/series/BlockCodec.h"

namespace countertop {

/// Level 0 holds samples. Each level above it holds summaries of the one below.
using Level = std::size_t;

struct SealedBlock {
    Level level = 0;
    TimeRange span;
    EncodedBlock bytes;
};

/// The growing end of a series: what has not been compressed into blocks yet, at every level.
class SeriesBuilder {
public:
    static constexpr std::size_t samplesPerBlock = 1024;
    static constexpr std::size_t summariesPerBlock = 256;

    explicit SeriesBuilder(Kind kind);

    /// A sample that overlaps those before it is cut to the time after them, so no time counts twice.
    void append(const Sample& sample, bool extendsPrevious = false);

    /// Forgets the open samples that begin at `time` or later.
    void takeBack(Timestamp time);

    /// Whether to seal before `record`. One that extends the previous sample needs that to be open still.
    bool isFullFor(const Record& record) const
    {
        return m_samples.size() >= samplesPerBlock && !record.extendsPrevious;
    }

    /// Gives up the open samples as a block, and with it each level of summaries that they fill.
    std::vector<SealedBlock> seal(BlockEncoder& encoder);

    Kind kind() const { return m_kind; }
    std::span<const Sample> samples() const { return m_samples; }
    std::span<const Tally> summaries(Level level) const;
    Level topLevel() const { return m_summaries.size(); }

private:
    void addSummaries(Level level, std::span<const Tally> parts, std::size_t partsPerSummary);

    Kind m_kind;
    Timestamp m_end = Timestamp::min();
    std::vector<Sample> m_samples;
    std::vector<std::vector<Tally>> m_summaries; ///< From level 1 up.
};

} // namespace countertop
