#include "acquisition/sampling/ChannelSet.h"

#include "acquisition/sampling/Schedule.h"

namespace countertop {

ChannelSet::ChannelSet(std::shared_ptr<Distributor> distributor)
    : m_distributor(std::move(distributor))
{
}

Selection ChannelSet::replaceWith(std::vector<Inventory::Found> collectors, Catalogue& catalogue)
{
    Selection present;
    std::vector<Slot> earlier = std::exchange(m_slots, {});
    for (auto& [collector, counters] : collectors) {
        Selection indices;
        for (Counter& counter : counters)
            indices.push_back(catalogue.add(std::move(counter)));
        present.insert(present.end(), indices.begin(), indices.end());

        Slot slot{indices, collector->location(), {}, {}};
        std::ranges::sort(slot.counters);
        const auto same = std::ranges::find_if(earlier, [&](const Slot& old) {
            return old.location == slot.location && std::ranges::includes(old.counters, slot.counters);
        });
        if (same != earlier.end())
            slot = std::exchange(*same, {});
        else if (collector->canBlock())
            slot.threaded = std::make_unique<ChannelThread>(Channel(std::move(collector), indices, m_distributor));
        else
            slot.direct = std::make_unique<Channel>(std::move(collector), indices, m_distributor);
        m_slots.push_back(std::move(slot));
    }
    wakeAll();
    return present;
}

void ChannelSet::wakeAll()
{
    m_busyDirect.clear();
    m_busyThreaded.clear();
    for (const Slot& slot : m_slots) {
        if (slot.direct)
            m_busyDirect.push_back(slot.direct.get());
        else
            m_busyThreaded.push_back(slot.threaded.get());
    }
}

void ChannelSet::read(const ReadOrder& order)
{
    if (m_needed != order.needed) {
        m_needed = order.needed;
        wakeAll();
    }
    // Waking a thread may cost this one its CPU, so the direct reads come first.
    Timestamp shared = order.tick;
    for (Channel* channel : m_busyDirect) {
        shared = stampFor(BootClock::now(), shared, order.interval);
        channel->read(order, shared);
    }
    for (ChannelThread* thread : m_busyThreaded)
        thread->post(order);
    std::erase_if(m_busyDirect, [&](const Channel* channel) { return channel->isIdleUnder(order); });
    std::erase_if(m_busyThreaded, [](const ChannelThread* thread) { return thread->isIdle(); });
}

void ChannelSet::settle()
{
    for (const Slot& slot : m_slots) {
        if (slot.threaded)
            slot.threaded->settle();
    }
}

} // namespace countertop
