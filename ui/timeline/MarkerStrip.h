#pragma once

#include "ui/timeline/LaneView.h"

namespace countertop {

/// The rows above the time ruler that hold a flag for each marker and a bar for each named range, and their lines
/// through the lanes. It has no height in a session without any.
class MarkerStrip {
public:
    struct Label {
        QRectF box; ///< From the strip's top.
        Marker marker;
    };

    /// Returns whether the height has changed.
    bool refresh(const TimelineState& state);
    int height() const;

    void paint(QPainter& painter, const TimelineState& state, int top) const;
    void paintLines(QPainter& painter, const TimelineState& state, std::span<const QRect> lanes) const;

    const std::vector<Label>& labels() const { return m_labels; }
    const Label* labelAt(QPointF point) const;

private:
    struct Bar {
        Marker marker;
        int row = 0;
    };

    void arrange(std::span<const Marker> markers);
    void placeFlags(const TimeScale& time);
    void placeBars(const TimeScale& time);

    std::vector<Marker> m_arranged;
    std::vector<Marker> m_flags;
    std::vector<Bar> m_bars;
    int m_rows = 0;
    std::vector<Label> m_labels; ///< Of what is in view.
};

} // namespace countertop
