#include "models/view/ViewTrigger.h"

namespace countertop {

ViewTrigger::ViewTrigger(Viewport& view)
    : m_view(view)
{
}

void ViewTrigger::setThresholds(const std::vector<Threshold>& thresholds)
{
    std::vector<Threshold> wanted = thresholds;
    std::erase_if(wanted, std::not_fn(&Threshold::holdsView));
    if (std::ranges::equal(m_watches, wanted, {}, &ThresholdWatch::threshold))
        return;
    const bool wasHolding = isHolding();
    m_watches = {wanted.begin(), wanted.end()};
    m_shown.reset();
    m_next.reset();
    for (ThresholdWatch& watch : m_watches)
        watch.skipTo(m_view.session().range().end);
    if (wasHolding)
        m_view.setFollowing(true);
}

bool ViewTrigger::isHolding() const
{
    const TimeRange range = m_view.range();
    return m_shown && (range == m_shown || range.length() != m_shown->length());
}

void ViewTrigger::advance()
{
    const Duration length = m_view.range().length();
    const auto around = [length](Timestamp moment) {
        return TimeRange{moment - length / 5, moment - length / 5 + length};
    };
    const bool isWanted = (m_view.isFollowing() || isHolding()) && !m_view.selection();
    std::optional<Timestamp> latest;
    for (ThresholdWatch& watch : m_watches) {
        const std::optional<CounterIndex> counter = m_view.session().catalogue().find(watch.threshold().counter);
        const Timestamp known = counter ? m_view.session().series(*counter).end().value_or(Timestamp()) : Timestamp();
        const auto takeIfWhole = [&] {
            if (m_next && around(*m_next).end <= known)
                latest = std::exchange(m_next, std::nullopt);
        };
        takeIfWhole();
        // A dip within a burst is no pause between two.
        for (const Timestamp moment : watch.advance(m_view.session(), std::min<Duration>(length / 10, 1s))) {
            m_next = m_next.value_or(moment);
            takeIfWhole();
        }
    }
    if (isWanted && latest)
        m_view.show(around(*latest));
    m_shown = isWanted && !m_view.isFollowing() ? std::optional(m_view.range()) : std::nullopt;
}

} // namespace countertop
