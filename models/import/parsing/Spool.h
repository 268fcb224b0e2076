#pragma once

#include "models/session/Session.h"

namespace countertop {

class SpoolFile;

/// Some series of a spool as they were at one moment, numbered as a session's counters. Any thread may read it.
class SpoolView final : public SeriesStore {
public:
    Series load(CounterIndex counter, Kind kind) override;
    int damagedBlocks() const override { return 0; }

    /// All its samples and summaries, without decoding them. Throws Error.
    void forEachBlock(const std::function<void(CounterIndex, const SealedBlock&)>& visit) const;

private:
    friend class Spool;

    struct Entry {
        std::size_t series = 0;
        std::int64_t lastBlock = 0;
        std::vector<Sample> open;
    };

    std::shared_ptr<SpoolFile> m_file;
    std::int64_t m_fileBytes = 0;
    std::vector<Entry> m_entries;
};

/// Growing series whose blocks, and even the list of those, are in a temporary file, so that memory does not grow
/// with them. The file is made when the first block is full. Failures throw Error.
class Spool {
public:
    /// The new series' number.
    std::size_t add(Kind kind);

    void append(std::size_t series, const Sample& sample)
    {
        SeriesBuilder& builder = m_series[series].builder;
        if (builder.samples().size() >= SeriesBuilder::samplesPerBlock)
            seal();
        builder.append(sample);
        // A wide row writes to more places than the processor follows by itself.
        __builtin_prefetch(builder.samples().data() + builder.samples().size() + 2, 1);
    }

    std::shared_ptr<SpoolView> view(std::span<const std::size_t> series) const;

private:
    struct Growing {
        SeriesBuilder builder;
        std::int64_t lastBlock = -1;
    };

    void seal();

    std::vector<Growing> m_series;
    std::shared_ptr<SpoolFile> m_file;
    std::int64_t m_fileBytes = 0;
};

} // namespace countertop
