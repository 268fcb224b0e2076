#include "ui/common/SeriesColours.h"

#include "acquisition/core/Roles.h"
#include "models/dashboard/CounterOrder.h"
#include "models/dashboard/Dashboard.h"

#include <vector>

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

void SeriesColours::keepApart(const Catalogue& catalogue, const Selection& curves)
{
    Uses uses{};
    std::vector<CounterId> clashing;
    for (const CounterIndex curve : curves) {
        const Counter& counter = catalogue[curve];
        if (counter.limitOf || m_chosen.contains(counter.id))
            continue;
        of(counter, Theme::light());
        if (++uses.at(m_slotOf[counter.id]) > 1 && counter.role != Role::Headline)
            clashing.push_back(counter.id);
    }
    for (const CounterId& id : clashing) {
        if (auto* const unused = std::ranges::find(uses, 0); unused != uses.end()) {
            m_slotOf[id] = unused - uses.begin();
            *unused = 1;
        }
    }
}

std::size_t SeriesColours::pickSlot(const Counter& counter)
{
    // One hue for the processor and one for the GPU, in whichever plot they appear.
    static const std::map<std::string, std::size_t> headlineSlots{
        {"power/cpu", 0}, {"cpu/load", 0}, {"power/system", 1}, {"power/gpu", 2}, {"gpu/load", 2}, {"power/dram", 3}};
    if (const auto fixed = headlineSlots.find(std::string(counter.bareId())); fixed != headlineSlots.end())
        return fixed->second;

    if (isTemperatureRole(counter.role))
        return headlineSlots.at(counter.role == Role::CpuTemperature ? "cpu/load" : "gpu/load");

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
