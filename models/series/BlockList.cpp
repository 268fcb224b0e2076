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

    bool forEach(TimeRange range, Reach reach, const std::function<bool(const Block&)>& visit)
    {
        if (!m_isListed && reach == Reach::Memory)
            return false;
        if (!m_isListed)
            list();
        auto entry =
            std::ranges::upper_bound(m_entries, range.begin, {}, [](const Entry& one) { return one.span.end; });
        for (; entry != m_entries.end() && entry->span.begin < range.end; ++entry) {
            if (!visit(*m_listing.blockAt(entry->place)))
                return false;
        }
        return true;
    }

private:
    struct Entry {
        TimeRange span;
        std::size_t place = 0; ///< In the listing.
    };

    void list()
    {
        const std::lock_guard lock(m_mutex);
        if (m_isListed)
            return;
        m_listing = m_list();
        m_entries.reserve(m_listing.count);
        for (std::size_t place = 0; place < m_listing.count; ++place) {
            const std::shared_ptr<const Block> block = m_listing.blockAt(place);
            const TimeRange rest{m_entries.empty() ? m_span.begin : m_entries.back().span.end, m_span.end};
            if (block && !block->span().isEmpty() && rest.contains(block->span()))
                m_entries.push_back({block->span(), place});
            else if (block)
                block->reportDamage();
        }
        m_isListed = true;
    }

    TimeRange m_span;
    Lister m_list;
    std::mutex m_mutex;
    std::atomic<bool> m_isListed = false;
    Listing m_listing;
    std::vector<Entry> m_entries;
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
        if (!(placed->block ? visit(*placed->block) : placed->unlisted->forEach(range, reach, visit)))
            return false;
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
