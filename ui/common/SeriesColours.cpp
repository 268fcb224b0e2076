#include "ui/common/SeriesColours.h"

#include "models/dashboard/CounterOrder.h"
#include "models/dashboard/Dashboard.h"

namespace countertop {

QColor SeriesColours::of(const Counter& counter, const Theme& theme)
{
    if (const auto chosen = m_chosen.find(counter.id); chosen != m_chosen.end()) {
        const qsizetype slot = Dashboard::colourNames().indexOf(chosen->second);
        return slot >= 0 ? theme.series.at(slot) : QColor(chosen->second);
    }
    const auto [entry, isNew] = m_slotOf.try_emplace(counter.id);
    if (isNew)
        entry->second = pickSlot(counter);
    return theme.series.at(entry->second);
}

std::size_t SeriesColours::pickSlot(const Counter& counter)
{
    // One hue for the processor and one for the GPU, in whichever plot they appear.
    static const std::map<std::string, std::size_t> headlineSlots{
        {"power/cpu", 0}, {"cpu/load", 0}, {"power/system", 1}, {"power/gpu", 2}, {"gpu/load", 2}, {"power/dram", 3}};
    if (const auto fixed = headlineSlots.find(std::string(counter.bareId())); fixed != headlineSlots.end())
        return fixed->second;

    const Topic topic = topicOf(counter);
    const std::string plot =
        counter.host + '@' +
        (topic == Topic::Other ? counter.group.english() : std::to_string(static_cast<int>(topic)));
    const Uses headlinesTake = topic == Topic::Other ? Uses{} : Uses{1, 1, 1, 1};
    const Uses eventsAvoid{1, 0, 1, 0, 0, 0, 1, 0};
    Uses& uses = m_usesInPlot.try_emplace(plot, topic == Topic::CpuEvents ? eventsAvoid : headlinesTake).first->second;

    const std::size_t leastUsed = std::ranges::min_element(uses) - uses.begin();
    ++uses.at(leastUsed);
    return leastUsed;
}

} // namespace countertop
