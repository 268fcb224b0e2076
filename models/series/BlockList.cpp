#include "models/series/BlockList.h"

#include <mutex>

namespace countertop {

/// Copies of a series share it, on any thread.
class BlockList::Unlisted {
public:
    Unlisted(TimeRange span, Lister list)
        : m_span(span)
        , m_list(std::move(list))
    {
    }

    /// Null if they are not listed yet, and the file is out of reach.
    const BlockList* blocks(Reach reach)
    {
        if (m_isListed)
            return &m_blocks;
        if (reach == Reach::Memory)
            return nullptr;
        const std::lock_guard lock(m_mutex);
        if (!m_isListed) {
            for (std::shared_ptr<const Block>& block : m_list()) {
                if (m_span.contains(block->span()))
                    m_blocks.add(std::move(block));
                else
                    block->reportDamage();
            }
            m_isListed = true;
        }
        return &m_blocks;
    }

private:
    TimeRange m_span;
    Lister m_list;
    std::mutex m_mutex;
    std::atomic<bool> m_isListed = false;
    BlockList m_blocks;
};

void BlockList::add(std::shared_ptr<const Block> block)
{
    if (block->span().isEmpty() || block->span().begin < end().value_or(Timestamp::min()))
        block->reportDamage();
    else
        m_placed.push_back({block->span(), std::move(block), nullptr});
}

void BlockList::addUnlisted(Timestamp end, Lister list)
{
    if (const TimeRange span{this->end().value_or(Timestamp()), end}; !span.isEmpty())
        m_placed.push_back({span, nullptr, std::make_shared<Unlisted>(span, std::move(list))});
}

std::optional<Timestamp> BlockList::end() const
{
    return m_placed.empty() ? std::nullopt : std::optional(m_placed.back().span.end);
}

std::size_t BlockList::bytesInMemory() const
{
    std::size_t bytes = 0;
    for (const Placed& placed : m_placed)
        bytes += placed.block ? placed.block->bytesInMemory() : 0;
    return bytes;
}

bool BlockList::forEach(TimeRange range, Reach reach, const std::function<bool(const Block&)>& visit) const
{
    auto placed =
        std::ranges::partition_point(m_placed, [&](const Placed& one) { return one.span.end <= range.begin; });
    for (; placed != m_placed.end() && placed->span.begin < range.end; ++placed) {
        if (placed->block) {
            if (!visit(*placed->block))
                return false;
        } else if (const BlockList* listed = placed->unlisted->blocks(reach);
                   listed == nullptr || !listed->forEach(range, reach, visit)) {
            return false;
        }
    }
    return true;
}

SharedBlocks BlockList::takeBefore(Timestamp time)
{
    const auto kept = std::ranges::partition_point(m_placed, [&](const Placed& one) { return one.span.end <= time; });
    SharedBlocks taken;
    for (auto placed = m_placed.begin(); placed != kept; ++placed) {
        if (placed->block)
            taken.push_back(std::move(placed->block));
    }
    m_placed.erase(m_placed.begin(), kept);
    return taken;
}

} // namespace countertop
