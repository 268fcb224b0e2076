#include "models/series/Series.h"

#include "models/series/FromMemoryOnly.h"

#include <QCache>

#include <mutex>

namespace countertop {
namespace {

constexpr qsizetype decodedCacheBytes = 24 << 20;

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

template <typename Item>
std::vector<Item> decodeOrReport(const Block& block)
{
    try {
        std::vector<Item> items;
        if constexpr (std::is_same_v<Item, Sample>)
            items = decodeSamples(block.load());
        else
            items = decodeSummaries(block.load());
        if (!items.empty() && block.span() == TimeRange{items.front().span.begin, items.back().span.end})
            return items;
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

/// Null if it is in a file, and this thread may not read one.
template <typename Item>
std::shared_ptr<const std::vector<Item>> decoded(const Block& block)
{
    if (const std::shared_ptr<const void> known = DecodedBlocks::all().find(block))
        return std::static_pointer_cast<const std::vector<Item>>(known);
    if (FromMemoryOnly* limit = FromMemoryOnly::current(); limit != nullptr && block.bytesInMemory() == 0) {
        limit->giveUp();
        return nullptr;
    }
    auto items = std::make_shared<const std::vector<Item>>(decodeOrReport<Item>(block));
    DecodedBlocks::all().insert(block, items, (std::ssize(*items) + 8) * qsizetype{sizeof(Item)});
    return items;
}

template <typename Item>
std::span<const Item> overlapping(std::span<const Item> items, TimeRange range)
{
    const auto first =
        std::ranges::partition_point(items, [&](const Item& one) { return one.span.end <= range.begin; });
    return {first,
            std::partition_point(first, items.end(), [&](const Item& one) { return one.span.begin < range.end; })};
}

/// Only the first and the last can lie across an edge of `range`.
template <typename Take>
[[gnu::flatten]] void takeSamples(Kind kind, std::span<const Sample> samples, TimeRange range, Take& take)
{
    for (const Sample& sample : samples) {
        if (&sample == samples.data() || &sample == &samples.back())
            take(Tally::of(kind, sample, range));
        else
            take(Tally::of(kind, sample, sample.span));
    }
}

template <typename Blocks>
auto firstEndingAfter(const Blocks& blocks, Timestamp time)
{
    return std::ranges::partition_point(blocks, [&](const auto& block) { return block->span().end <= time; });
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
    Blocks& blocks = m_blocks[level];
    if (block->span().isEmpty() || (!blocks.empty() && block->span().begin < blocks.back()->span().end))
        block->reportDamage();
    else
        blocks.push_back(std::move(block));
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
    for (Blocks& blocks : m_blocks) {
        for (; !blocks.empty() && blocks.front()->span().end <= time; blocks.pop_front())
            DecodedBlocks::all().remove(*blocks.front());
    }
}

std::size_t Series::bytesInMemory() const
{
    std::size_t bytes = 0;
    for (const Blocks& blocks : m_blocks) {
        for (const auto& block : blocks)
            bytes += block->bytesInMemory();
    }
    return bytes;
}

std::optional<Timestamp> Series::end() const
{
    if (!m_open.samples().empty())
        return m_open.samples().back().span.end;
    if (!m_blocks.front().empty())
        return m_blocks.front().back()->span().end;
    return std::nullopt;
}

std::optional<Duration> Series::lastLength() const
{
    return m_open.samples().empty() ? std::nullopt : std::optional(m_open.samples().back().span.length());
}

/// Visits the items of one level that overlap `range`, a block at a time.
template <typename Item, typename Visit>
void Series::forEachRun(Level level, TimeRange range, std::span<const Item> open, Visit visit) const
{
    if (level < m_blocks.size()) {
        const Blocks& blocks = m_blocks[level];
        for (auto block = firstEndingAfter(blocks, range.begin);
             block != blocks.end() && (*block)->span().begin < range.end; ++block) {
            const auto items = decoded<Item>(**block);
            if (!items)
                return;
            visit(overlapping<Item>(*items, range));
        }
    }
    visit(overlapping(open, range));
}

/// Passes on all of `range` in the order of time, as the coarsest summaries that are accepted. Whatever a level cannot
/// answer comes from the one below: the range's edges, the end that is not summarised yet, and a damaged block.
template <typename Accept, typename Emit>
void Series::walk(Level level, TimeRange range, Accept& accept, Emit& take) const
{
    if (range.isEmpty() || (FromMemoryOnly::current() != nullptr && FromMemoryOnly::current()->hasGivenUp()))
        return;
    if (level == 0) {
        forEachRun(0, range, m_open.samples(),
                   [&](std::span<const Sample> samples) { takeSamples(kind(), samples, range, take); });
        return;
    }

    Timestamp done = range.begin;
    forEachRun(level, range, m_open.summaries(level), [&](std::span<const Tally> summaries) {
        bool hasSkipped = true;
        for (const Tally& summary : summaries) {
            if (!range.contains(summary.span) || !accept(summary)) {
                hasSkipped = true;
                continue;
            }
            if (std::exchange(hasSkipped, false))
                walk(level - 1, {done, summary.span.begin}, accept, take);
            take(summary);
            done = summary.span.end;
        }
    });
    walk(level - 1, {done, range.end}, accept, take);
}

Tally Series::tally(TimeRange range) const
{
    Tally all;
    auto accept = [](const Tally&) { return true; };
    auto take = [&](const Tally& part) { all.join(part); };
    walk(topLevel(), range, accept, take);
    return all;
}

std::vector<Tally> Series::outline(TimeRange range, Duration resolution) const
{
    resolution = std::max(resolution, 1ns);
    std::vector<Tally> pieces;
    Timestamp cellEnd = Timestamp::min();

    auto accept = [&](const Tally& summary) {
        return summary.span.length() <= 2 * resolution && summary.span.length() - summary.covered <= resolution;
    };
    auto take = [&](const Tally& part) {
        // Cells are counted from time zero, so that a piece stays the same while the view scrolls.
        const Timestamp middle = part.span.begin + part.span.length() / 2;
        if (middle < cellEnd && part.span.length() < resolution && pieces.back().span.length() <= resolution) {
            pieces.back().join(part);
        } else {
            pieces.push_back(part);
            cellEnd = middle - middle.time_since_epoch() % resolution + resolution;
        }
    };
    walk(topLevel(), range, accept, take);
    return pieces;
}

std::vector<Sample> Series::samplesAfter(Timestamp time) const
{
    const TimeRange rest{time, Timestamp::max()};
    const Blocks& blocks = m_blocks.front();
    for (auto block = firstEndingAfter(blocks, time); block != blocks.end(); ++block) {
        // A scan would only flush the cache.
        std::vector<Sample> samples = decodeOrReport<Sample>(**block);
        std::erase_if(samples, [&](const Sample& sample) { return sample.span.end <= time; });
        if (!samples.empty())
            return samples;
    }
    const std::span<const Sample> open = overlapping(m_open.samples(), rest);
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
