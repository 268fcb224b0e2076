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
    m_needed.reset();
    m_eachTick = m_slow = {};
    return present;
}

void ChannelSet::sortIntoRounds(const ReadOrder& order)
{
    m_eachTick = m_slow = {};
    for (const Slot& slot : m_slots) {
        const auto hasAnyOf = [&](const std::vector<bool>& flags) {
            return std::ranges::any_of(slot.counters, [&](CounterIndex one) { return flags[position(one)]; });
        };
        Round& round = hasAnyOf(*order.needed) && !hasAnyOf(*order.neededEachTick) ? m_slow : m_eachTick;
        if (slot.direct)
            round.direct.push_back(slot.direct.get());
        else
            round.threaded.push_back(slot.threaded.get());
    }
}

void ChannelSet::read(const ReadOrder& order)
{
    if (m_needed == order.needed) {
        m_eachTick.read(order);
        return;
    }
    m_needed = order.needed;
    sortIntoRounds(order);
    m_eachTick.read(order);
    readSlow(order);
}

void ChannelSet::readSlow(ReadOrder order)
{
    order.interval = slowInterval;
    order.tick = BootClock::now();
    m_slow.read(order);
}

void ChannelSet::Round::read(const ReadOrder& order)
{
    // Waking a thread may cost this one its CPU, so the direct reads come first.
    Timestamp shared = order.tick;
    for (Channel* channel : direct) {
        shared = stampFor(BootClock::now(), shared, order.interval);
        channel->read(order, shared);
    }
    for (ChannelThread* thread : threaded)
        thread->post(order);
    std::erase_if(direct, [&](const Channel* channel) { return channel->isIdleUnder(order); });
    std::erase_if(threaded, [](const ChannelThread* thread) { return thread->isIdle(); });
}

void ChannelSet::settle()
{
    for (const Slot& slot : m_slots) {
        if (slot.threaded)
            slot.threaded->settle();
    }
}

} // namespace countertop
