#include "ui/timeline/TimelineDrag.h"

namespace countertop {
namespace {

constexpr double edgeReach = 5;

/// The other edge of `range`, if `x` is at one.
std::optional<Timestamp> edgeOpposite(const TimeScale& time, TimeRange range, double x)
{
    const double toBegin = std::abs(x - time.xOf(range.begin));
    const double toEnd = std::abs(x - time.xOf(range.end));
    if (std::min(toBegin, toEnd) > edgeReach)
        return std::nullopt;
    return toBegin < toEnd ? range.end : range.begin;
}

/// So that a range can run exactly from one marker to another.
Timestamp snappedTime(const Session& session, const TimeScale& time, double x)
{
    const Timestamp pointed = time.timeAt(std::clamp(x, time.left, time.left + time.width));
    Timestamp nearest = pointed;
    Duration reach = time.lengthOf(edgeReach - 1);
    for (const Marker& marker : session.markers({Timestamp::min(), pointed + reach})) {
        for (const Timestamp edge : {marker.time, marker.range().end}) {
            if (const Duration distance = std::chrono::abs(edge - pointed); distance < reach) {
                reach = distance;
                nearest = edge;
            }
        }
    }
    return std::clamp(nearest, session.range().begin, session.range().end);
}

} // namespace

TimelineDrag TimelineDrag::onPlots(const TimelineState& state, double x, Qt::KeyboardModifiers modifiers)
{
    if (modifiers.testFlag(Qt::ControlModifier))
        return panning(state, x);
    const bool zooms = modifiers.testFlag(Qt::ShiftModifier);
    const std::optional<TimeRange> selection = state.viewport.selection();
    if (const auto other = selection && !zooms ? edgeOpposite(state.time, *selection, x) : std::nullopt)
        return {Action::ResizeSelection, state.time, x, x, *other};
    return {zooms ? Action::Zoom : Action::Select, state.time, x, x, snappedTime(state.session(), state.time, x)};
}

TimelineDrag TimelineDrag::onLabel(const TimelineState& state, double x, const MarkerStrip::Label& label)
{
    const bool hasGrips = label.marker.isRange() && label.box.width() > 3 * edgeReach;
    if (const auto other = hasGrips ? edgeOpposite(state.time, label.marker.range(), x) : std::nullopt)
        return {Action::ResizeMarker, state.time, x, x, *other, label.marker};
    return {Action::MoveMarker, state.time, x, x, {}, label.marker};
}

Qt::CursorShape TimelineDrag::cursor() const
{
    switch (action) {
    case Action::Select:
    case Action::Zoom:
        return hasMoved ? Qt::SizeHorCursor : Qt::ArrowCursor;
    case Action::Pan:
        return hasMoved ? Qt::ClosedHandCursor : Qt::OpenHandCursor;
    case Action::MoveMarker:
        return hasMoved ? Qt::ClosedHandCursor : Qt::PointingHandCursor;
    default:
        return Qt::SizeHorCursor;
    }
}

TimeRange TimelineDrag::span(const TimelineState& state) const
{
    const Timestamp pointed = snappedTime(state.session(), time, toX);
    return {std::min(anchor, pointed), std::max(anchor, pointed)};
}

TimeRange TimelineDrag::pannedView() const
{
    const Duration offset = action == Action::Pan ? time.lengthOf(fromX - toX) : 0s;
    return {time.range.begin + offset, time.range.end + offset};
}

Marker TimelineDrag::editedMarker(const TimelineState& state) const
{
    if (action == Action::ResizeMarker)
        return {span(state).begin, marker.text, span(state).length()};
    const TimeRange all = state.session().range();
    const Timestamp moved = std::min(marker.time + time.lengthOf(toX - fromX), all.end - marker.length);
    return {std::max(moved, all.begin), marker.text, marker.length};
}

} // namespace countertop
