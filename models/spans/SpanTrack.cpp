#include "models/spans/SpanTrack.h"

#include <algorithm>

namespace countertop {
namespace {

// The open block is written anew at each commit, so it is not left to grow large where spans come slowly.
constexpr std::size_t spansWorthSealing = 1024;
constexpr Duration longestOpenBlock = 10s;

bool isFull(const SpanListBuilder& block)
{
    const std::vector<Span>& spans = block.list().spans;
    return spans.size() >= SpanBlock::mostSpans || block.textBytes() >= SpanBlock::mostTextBytes;
}

struct BlockCursor {
    std::shared_ptr<const SpanList> list;
    std::size_t next = 0;
    std::size_t order = 0;

    const Span& span() const { return list->spans[next]; }
    /// For a heap, whose top is its greatest.
    bool operator<(const BlockCursor& other) const
    {
        return span().range == other.span().range ? order > other.order : comesBefore(other.span(), span());
    }
};

} // namespace

void SpanTrack::append(const SpanList& list)
{
    m_faults.add(list.faults);
    if (list.spans.empty())
        return;
    SpanListBuilder block;
    const auto addAll = [&](const SpanList& from) {
        for (const Span& span : from.spans) {
            block.add(span, from);
            if (isFull(block))
                m_sealed.push_back(SpanBlock::compressed(block.take()));
        }
    };
    if (m_open)
        addAll(m_open->sketch());
    addAll(list);

    const std::vector<Span>& rest = block.list().spans;
    if (m_open && rest.size() >= spansWorthSealing && rest.back().range.end - rest.front().range.end > longestOpenBlock)
        m_sealed.push_back(SpanBlock::compressed(block.take()));
    m_open = rest.empty() ? nullptr : std::make_shared<const SpanBlock>(block.take());
}

void SpanTrack::appendFrom(const SpanTrack& other, TimeRange range, const Copier& copy)
{
    m_faults.add(other.m_faults);
    SpanListBuilder copied;
    other.forEach(range, [&](const Span& span, const SpanList& list) {
        if (copy)
            copy(span, list, copied);
        else
            copied.add(span, list);
        if (isFull(copied))
            add(SpanBlock::compressed(copied.take()));
    });
    append(copied.take());
}

void SpanTrack::dropBefore(Timestamp time)
{
    std::erase_if(m_sealed, [time](const auto& block) { return block->range().end <= time; });
}

SpanTrack::Blocks SpanTrack::blocksIn(TimeRange range) const
{
    const auto overlaps = [range](const auto& block) { return block && !block->range().overlap(range).isEmpty(); };
    Blocks blocks;
    std::ranges::copy_if(m_sealed, std::back_inserter(blocks), overlaps);
    if (overlaps(m_open))
        blocks.push_back(m_open);
    return blocks;
}

std::size_t SpanTrack::bytesInMemory() const
{
    std::size_t bytes = 0;
    for (const auto& block : m_sealed)
        bytes += block->bytesInMemory();
    return bytes;
}

bool SpanTrack::forEach(TimeRange range, const Visitor& visit, const std::stop_token& stop) const
{
    Blocks blocks = blocksIn(range);
    std::ranges::stable_sort(blocks, {}, [](const auto& block) { return block->range().begin; });
    std::vector<BlockCursor> heap;
    const auto visitBefore = [&](Timestamp time) {
        while (!heap.empty() && heap.front().span().range.begin < time) {
            std::ranges::pop_heap(heap, std::less());
            BlockCursor& cursor = heap.back();
            if (cursor.span().range.end > range.begin)
                visit(cursor.span(), *cursor.list);
            if (++cursor.next == cursor.list->spans.size())
                heap.pop_back();
            else
                std::ranges::push_heap(heap, std::less());
        }
    };
    bool isWhole = true;
    for (std::size_t order = 0; order < blocks.size() && !stop.stop_requested(); ++order) {
        const SpanBlock& block = *blocks[order];
        visitBefore(block.range().begin);
        // Of a block that only reaches in with its long spans, the sketch has all that matter.
        std::shared_ptr<const SpanList> list = block.isSketchEnough(range, -1ns)
                                                   ? std::shared_ptr<const SpanList>(blocks[order], &block.sketch())
                                                   : block.spans();
        isWhole = isWhole && list;
        if (list && !list->spans.empty()) {
            heap.push_back({std::move(list), 0, order});
            std::ranges::push_heap(heap, std::less());
        }
    }
    visitBefore(range.end);
    return isWhole;
}

} // namespace countertop
