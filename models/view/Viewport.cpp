#include "models/view/Viewport.h"

namespace countertop {

Viewport::Viewport(Queries queries, Mode mode)
    : m_queries(queries)
    , m_session(queries.session())
    , m_mode(mode)
    , m_isFollowing(isLive())
{
    const TimeRange all = m_session.range();
    m_range = {all.end - clampedSpan(isLive() ? firstLiveSpan : all.length()), all.end};
}

OrPending<Tally> Viewport::readout(CounterIndex counter) const
{
    return readsLatest() ? m_queries.latest(counter) : m_queries.tally(counter, reviewed());
}

void Viewport::setShowsTimeOfDay(bool shows)
{
    if (std::exchange(m_showsTimeOfDay, shows) != shows)
        emit notationChanged();
}

QString Viewport::describeReviewed() const
{
    const TimeRange range = reviewed();
    return (m_selection ? tr("Of the selection, %1 to %2") : tr("Of the time in view, %1 to %2"))
        .arg(notation().text(range.begin, range.length() / 100), notation().text(range.end, range.length() / 100));
}

void Viewport::select(TimeRange range)
{
    range = range.overlap(m_session.range());
    const std::optional<TimeRange> wanted = range.isEmpty() ? std::nullopt : std::optional(range);
    if (std::exchange(m_selection, wanted) != wanted)
        emit selectionChanged();
}

void Viewport::moveSelectionEdge(Timestamp TimeRange::* edge, int steps)
{
    TimeRange range = reviewed();
    range.*edge += m_range.length() / 50 * steps;
    if (!range.isEmpty())
        select(range);
}

void Viewport::setActivity(std::shared_ptr<const FunctionActivity> activity)
{
    m_activity = std::move(activity);
    emit activityChanged();
}

void Viewport::setFollowing(bool follow)
{
    moveTo(m_range, follow && isLive());
}

void Viewport::sessionGrew()
{
    moveTo(m_range, m_isFollowing);
    // Its beginning may have left the history.
    if (m_selection)
        select(*m_selection);
    emit grew();
}

void Viewport::makeRoomFor(Duration interval)
{
    constexpr int fewestSamples = 30;
    if (m_isFollowing)
        moveTo({m_range.end - std::max(m_range.length(), fewestSamples * interval), m_range.end}, true);
}

void Viewport::show(TimeRange range)
{
    moveTo(range, false);
}

void Viewport::showStart()
{
    const Timestamp begin = m_session.range().begin;
    show({begin, begin + m_range.length()});
}

void Viewport::showEnd()
{
    const Timestamp end = m_session.range().end;
    moveTo({end - m_range.length(), end}, isLive());
}

void Viewport::zoom(double factor, std::optional<Timestamp> anchor)
{
    const Timestamp fixed = anchor.value_or(m_range.begin + m_range.length() / 2);
    const double share = toSeconds(fixed - m_range.begin) / toSeconds(m_range.length());
    const Duration span = clampedSpan(fromSeconds(std::min(toSeconds(m_range.length()) * factor, 4e9)));
    const Timestamp begin = fixed - fromSeconds(toSeconds(span) * share);

    constexpr double nearTheEnd = 0.95;
    moveTo({begin, begin + span}, m_isFollowing && (!anchor || factor >= 1 || share >= nearTheEnd));
}

Duration Viewport::clampedSpan(Duration span) const
{
    const Duration longest = isLive() ? Session::History().length : m_session.range().length();
    return std::max(std::min(span, longest), shortestSpan);
}

void Viewport::moveTo(TimeRange range, bool follow)
{
    const TimeRange all = m_session.range();
    const Duration span = clampedSpan(range.length());
    // A live view that was paused early on reaches back before the session, and may stay there as that grows.
    const bool keepsSpan = span == m_range.length();
    const Timestamp earliestEnd = std::min({all.begin + span, all.end, keepsSpan ? m_range.end : Timestamp::max()});
    const Timestamp end = follow ? all.end : std::clamp(range.begin + span, earliestEnd, all.end);

    const bool hasMoved = std::exchange(m_range, {end - span, end}) != TimeRange{end - span, end};
    const bool hasSwitched = std::exchange(m_isFollowing, follow) != follow;
    if (hasSwitched)
        emit followingChanged(follow);
    if (hasMoved || hasSwitched)
        emit changed();
}

} // namespace countertop
