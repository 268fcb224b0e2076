#include "models/series/Series.h"

#include "models/series/Outliner.h"

#include <QCache>

#include <mutex>

namespace countertop {
namespace {

constexpr qsizetype decodedCacheBytes = 16 << 20;

class MemoryBlock final : public Block {
public:
    explicit MemoryBlock(SealedBlock sealed)
        : Block(sealed.span)
        , m_bytes(std::move(sealed.bytes))
    {
    }

    EncodedBlock load() const override { return m_bytes; }

    std::size_t bytesInMemory() const override
    {
        constexpr std::size_t bookkeeping = 160;
        return bookkeeping + m_bytes.values.size() + m_bytes.times->size() / m_bytes.times.use_count();
    }

private:
    EncodedBlock m_bytes;
};

using Summaries = std::vector<Tally>;

TimeRange spanOf(const SampleColumns& samples)
{
    if (samples.values.empty())
        return {};
    return {samples.times->spans.front().begin, samples.times->spans.back().end};
}

template <typename Item>
TimeRange spanOf(const std::vector<Item>& items)
{
    return items.empty() ? TimeRange() : TimeRange{items.front().span.begin, items.back().span.end};
}

qsizetype bytesOf(const Summaries& summaries)
{
    return std::ssize(summaries) * qsizetype{sizeof(Tally)};
}

/// Shared times count for the block that unpacked them.
qsizetype bytesOf(const SampleColumns& samples)
{
    const qsizetype ofTimes = samples.times.use_count() > 2 ? 0 : sizeof(TimeRange) + sizeof(double);
    return std::ssize(samples.values) * (qsizetype{sizeof(double)} + ofTimes);
}

/// Empty if it is damaged.
template <typename Run>
Run decodeOrReport(const Block& block, Run (*decode)(const EncodedBlock&))
{
    try {
        if (Run run = decode(block.load()); spanOf(run) == block.span())
            return run;
    } catch (const DamagedData&) { // NOLINT(bugprone-empty-catch): reported below, like a span that does not match
    }
    block.reportDamage();
    return {};
}

/// One cache for all threads, so that what a worker has read is at hand for the window.
class DecodedBlocks {
public:
    static DecodedBlocks& all()
    {
        static DecodedBlocks blocks;
        return blocks;
    }

    std::shared_ptr<const void> find(const Block& block)
    {
        const std::lock_guard lock(m_mutex);
        const std::shared_ptr<const void>* known = m_cache.object(block.serial());
        return known != nullptr ? *known : nullptr;
    }

    void insert(const Block& block, const std::shared_ptr<const void>& items, qsizetype bytes)
    {
        const std::lock_guard lock(m_mutex);
        m_cache.insert(block.serial(), new std::shared_ptr<const void>(items), bytes);
    }

    void remove(const Block& block)
    {
        const std::lock_guard lock(m_mutex);
        m_cache.remove(block.serial());
    }

private:
    std::mutex m_mutex;
    QCache<std::uint64_t, std::shared_ptr<const void>> m_cache{decodedCacheBytes};
};

/// Null if it is in a file, and that is out of reach.
template <typename Run>
std::shared_ptr<const Run> decoded(const Block& block, Run (*decode)(const EncodedBlock&), Reach reach)
{
    constexpr qsizetype bookkeeping = 256;
    if (const std::shared_ptr<const void> known = DecodedBlocks::all().find(block))
        return std::static_pointer_cast<const Run>(known);
    if (reach == Reach::Memory && block.bytesInMemory() == 0)
        return nullptr;
    auto run = std::make_shared<const Run>(decodeOrReport(block, decode));
    DecodedBlocks::all().insert(block, run, bytesOf(*run) + bookkeeping);
    return run;
}

} // namespace

Series::Series(Kind kind)
    : m_blocks(1)
    , m_open(kind)
{
}

void Series::addBlock(Level level, std::shared_ptr<const Block> block)
{
    m_blocks.resize(std::max(m_blocks.size(), level + 1));
    m_blocks[level].add(std::move(block));
}

void Series::seal(BlockEncoder& encoder)
{
    for (SealedBlock& sealed : m_open.seal(encoder)) {
        const Level level = sealed.level;
        addBlock(level, std::make_shared<MemoryBlock>(std::move(sealed)));
    }
}

void Series::dropBefore(Timestamp time)
{
    for (BlockList& blocks : m_blocks) {
        for (const std::shared_ptr<const Block>& block : blocks.takeBefore(time))
            DecodedBlocks::all().remove(*block);
    }
}

std::size_t Series::bytesInMemory() const
{
    std::size_t bytes = 0;
    for (const BlockList& blocks : m_blocks)
        bytes += blocks.bytesInMemory();
    return bytes;
}

std::optional<Timestamp> Series::end() const
{
    if (!m_open.samples().empty())
        return m_open.samples().back().span.end;
    return m_blocks.front().end();
}

std::optional<Duration> Series::lastLength() const
{
    return m_open.samples().empty() ? std::nullopt : std::optional(m_open.samples().back().span.length());
}

/// Visits the blocks of one level that overlap `range`, unpacked, but none that is longer than `longestBlock`.
template <typename Run, typename Visit>
void Series::forEachRun(Level level, TimeRange range, Duration longestBlock, Run (*decode)(const EncodedBlock&),
                        Walk& walk, const Visit& visit) const
{
    if (level >= m_blocks.size())
        return;
    const bool isWhole = m_blocks[level].forEach(range, walk.reach, [&](const Block& block) {
        if (block.span().length() > longestBlock)
            return true;
        const std::shared_ptr<const Run> run = decoded(block, decode, walk.reach);
        if (run)
            visit(*run);
        return run != nullptr;
    });
    walk.hasGivenUp = walk.hasGivenUp || !isWhole;
}

/// Passes on all of `range` in the order of time, as the coarsest summaries that are allowed. Whatever a level cannot
/// answer comes from the one below: the range's edges, the end that is not summarised yet, and a damaged block.
void Series::descend(Level level, TimeRange range, Walk& walk) const
{
    if (range.isEmpty() || walk.hasGivenUp)
        return;
    Outliner& outliner = walk.outliner;
    if (level == 0) {
        forEachRun(0, range, Duration::max(), &decodeSampleColumns, walk,
                   [&](const SampleColumns& samples) { outliner.add(samples, range); });
        outliner.add(m_open.samples(), range);
        return;
    }

    // Unpacking a block is wasted if its usual summary is too long, or if the range holds so few that the level below,
    // which is read at both edges anyway, has it all in a block or two.
    constexpr std::int64_t fullBlock = SeriesBuilder::summariesPerBlock * 5 / 4;
    constexpr std::int64_t fewestWorthUnpacking = 64;
    const Duration longest =
        std::min(walk.length, range.overlap({Timestamp(), latestStoredTime}).length() / fewestWorthUnpacking);
    const Duration longestBlock = std::clamp(longest, Duration(), Duration::max() / fullBlock) * fullBlock;
    Timestamp done = range.begin;
    const auto takeSummaries = [&](std::span<const Tally> summaries) {
        bool hasSkipped = true;
        for (const Tally& summary : overlapping(summaries, range, &Tally::span)) {
            if (!range.contains(summary.span) || summary.span.length() > walk.length ||
                summary.span.length() - summary.covered > walk.gaps) {
                hasSkipped = true;
                continue;
            }
            if (std::exchange(hasSkipped, false))
                descend(level - 1, {done, summary.span.begin}, walk);
            outliner.add(summary);
            done = summary.span.end;
        }
    };
    forEachRun(level, range, longestBlock, &decodeSummaries, walk, takeSummaries);
    takeSummaries(m_open.summaries(level));
    descend(level - 1, {done, range.end}, walk);
}

std::optional<Tally> Series::tally(TimeRange range, Reach reach) const
{
    Outliner outliner(kind(), latestStoredTime.time_since_epoch(), 1);
    Walk walk{outliner, reach};
    descend(topLevel(), range, walk);
    return walk.hasGivenUp ? std::nullopt : std::optional(Tally::ofAll(outliner.takePieces()));
}

std::optional<Outline> Series::outline(TimeRange range, Duration resolution, Reach reach) const
{
    constexpr std::int64_t mostToReserve = 4096;
    resolution = std::max(resolution, 1ns);
    const std::int64_t cells = range.overlap({Timestamp(), latestStoredTime}).length() / resolution;
    Outliner outliner(kind(), resolution, std::clamp<std::int64_t>(cells + 8, 0, mostToReserve));
    Walk walk{outliner, reach, 2 * resolution, resolution};
    descend(topLevel(), range, walk);
    return walk.hasGivenUp ? std::nullopt : std::optional(outliner.takePieces());
}

std::vector<Sample> Series::samplesAfter(Timestamp time) const
{
    const TimeRange rest{time, Timestamp::max()};
    std::vector<Sample> samples;
    m_blocks.front().forEach(rest, Reach::Disk, [&](const Block& block) {
        // A scan would only flush the cache.
        samples = decodeOrReport(block, &decodeSamples);
        std::erase_if(samples, [&](const Sample& sample) { return sample.span.end <= time; });
        return samples.empty();
    });
    if (!samples.empty())
        return samples;
    const std::span<const Sample> open = overlapping(m_open.samples(), rest, &Sample::span);
    return {open.begin(), open.end()};
}

SampleReader::SampleReader(const Series& series, TimeRange range)
    : m_series(&series)
    , m_range(range)
{
    if (!range.isEmpty())
        m_samples = series.samplesAfter(range.begin);
}

void SampleReader::advance()
{
    if (++m_next < m_samples.size())
        return;
    m_samples = m_series->samplesAfter(m_samples.back().span.end);
    m_next = 0;
}

} // namespace countertop
