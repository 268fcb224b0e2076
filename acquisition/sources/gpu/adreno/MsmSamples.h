#pragma once

#include "acquisition/core/Time.h"

#include <span>
#include <vector>

namespace countertop::adreno {

/// Decodes the mainline driver's stream, whose reads may end anywhere, and puts it on our clock.
class MsmSamples {
public:
    struct Reading {
        Timestamp time;
        std::span<const std::uint64_t> totals;
    };

    /// Samples that follow each other without a suspend, a loss or a reset in between.
    struct Run {
        Reading first;
        Reading last;
        bool continues = false; ///< From the run before.
    };

    /// For a stream that has just been opened.
    void restart(std::size_t totalCount, Duration period);
    /// How many bytes the driver is to keep between two reads.
    std::size_t bufferSize() const;

    /// Where the next bytes go. It ends the life of the runs given so far.
    std::span<std::byte> room();
    void received(std::size_t byteCount) { m_filled += byteCount; }

    /// Of what the driver has written `during` this time.
    std::optional<Run> next(TimeRange during);
    /// The bytes are no longer samples, and nothing more comes of them.
    bool isOutOfStep() const { return m_isOutOfStep; }

private:
    using Words = std::span<const std::uint64_t>;

    /// Empty unless all of it is there.
    Words peek() const;
    void adjustClock(Duration first, Duration last, bool continues, TimeRange during);

    std::vector<std::uint64_t> m_words;
    std::vector<std::uint64_t> m_previous; ///< The last sample of the run before; empty if there was none.
    std::size_t m_sampleWords = 0;
    std::size_t m_filled = 0;   ///< In bytes.
    std::size_t m_consumed = 0; ///< In words.
    bool m_isOutOfStep = false;
    Duration m_period{};
    std::optional<Duration> m_offset; ///< Our clock less the GPU's.
    Timestamp m_latest;
};

} // namespace countertop::adreno
