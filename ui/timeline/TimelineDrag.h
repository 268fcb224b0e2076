#pragma once

#include "ui/timeline/MarkerStrip.h"

namespace countertop {

/// What dragging from one point of the timeline does.
struct TimelineDrag {
    enum class Action : std::uint8_t { Select, ResizeSelection, Zoom, Pan, MoveMarker, ResizeMarker };

    Action action = Action::Select;
    TimeScale time; ///< As it was at the press.
    double fromX = 0;
    double toX = 0;
    Timestamp anchor; ///< The edge that stays.
    Marker marker;
    bool hasMoved = false;

    static TimelineDrag onPlots(const TimelineState& state, double x, Qt::KeyboardModifiers modifiers);
    static TimelineDrag onLabel(const TimelineState& state, double x, const MarkerStrip::Label& label);
    static TimelineDrag panning(const TimelineState& state, double x) { return {Action::Pan, state.time, x, x}; }

    bool editsMarker() const { return action == Action::MoveMarker || action == Action::ResizeMarker; }
    Qt::CursorShape cursor() const;

    /// From the anchor to the pointer, or to a marker that is very near it.
    TimeRange span(const TimelineState& state) const;
    TimeRange pannedView() const;
    Marker editedMarker(const TimelineState& state) const;
};

} // namespace countertop
