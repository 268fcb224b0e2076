#pragma once

#include "ui/timeline/MarkerStrip.h"
#include "ui/timeline/TimeRuler.h"

namespace countertop {

/// The plots of a timeline, each a card, one above the other. The window and the exported pictures both draw with it.
/// Only what lies in the `visible` part is queried and drawn.
class PlotStack {
    Q_DECLARE_TR_FUNCTIONS(countertop::PlotStack)

public:
    PlotStack(const Viewport& viewport, SeriesColours& colours);

    TimelineState& state() { return m_state; }
    const TimelineState& state() const { return m_state; }

    /// Returns whether they differ from the plots so far; if so, layOut() must follow.
    bool setPlots(std::vector<Plot> plots);
    const std::vector<Plot>& plots() const { return m_plots; }

    int minimumHeight() const;
    void layOut(QSize size);
    void setVisible(const QRect& visible) { m_visible = visible; }

    /// Queries the session. Returns whether the backdrop has changed.
    bool refresh();
    void refreshReadouts();
    const std::vector<TimeRuler::Tick>& timeTicks() const { return m_timeTicks; }

    /// Cards, titles and axes: what stays the same from one sample to the next.
    void paintBackdrop(QPainter& painter, AxesPainter& axes) const;
    void paintData(QPainter& painter);
    void paintLegends(QPainter& painter) const;
    void paintPointer(QPainter& painter) const;
    /// Tints the times at which the chosen function ran.
    void paintActivity(QPainter& painter, const FunctionActivity& activity) const;
    /// Over the visible lanes. A selection also gets its grips, and a dot where each curve meets an edge.
    void paintBand(QPainter& painter, TimeRange range, bool isSelection) const;

    /// The markers' labels and the time ruler, which go under the plots. Its height may change with refresh().
    void paintFoot(QPainter& painter, int top) const;
    int footHeight() const { return m_markers.height() + TimeRuler::height(); }
    const MarkerStrip& markers() const { return m_markers; }

    int legendLeft() const { return m_legendLeft; }
    std::vector<QRect> laneAreas() const;
    /// By the last refresh(), if that has left the backdrop as it was.
    QRegion changedArea() const;
    std::optional<QRect> cardOf(CounterIndex counter) const;
    /// Null if it is not plotted.
    const LaneView* laneOf(CounterIndex counter) const;
    /// What the legends' figures are: "now", "mean in view", "mean of the selection" or "at 0:12".
    QString meaningOfReadouts() const;
    std::optional<CounterIndex> legendEntryAt(QPoint point) const;
    std::optional<TimeRange> spanRangeAt(QPoint point) const;
    std::optional<Lane> laneAt(int y) const;
    /// Whether refresh() has made a lane taller than its place, so that layOut() must follow.
    bool hasOutgrownLayout() const;

    /// Whether the switch between lines and stacked parts lies at this point.
    bool isStackSwitchAt(QPoint point) const;

    /// The source whose absence is explained at this point.
    const Source* explanationAt(QPoint point) const;

private:
    struct Card {
        QRect rect;
        std::vector<std::unique_ptr<LaneView>> lanes;
    };

    std::vector<LaneView*> visibleLanes() const;
    QRect titleRow(const Card& card) const;
    QRect stackSwitch(std::size_t plot) const;
    void paintTitle(QPainter& painter, std::size_t index) const;
    void paintPendingNote(QPainter& painter, const QRect& area) const;

    TimelineState m_state;
    std::vector<Plot> m_plots;
    std::vector<Card> m_cards; ///< One for each plot.
    MarkerStrip m_markers;
    QRect m_visible;
    int m_legendLeft = 0;
    std::vector<AxesSpec> m_axes;
    std::vector<TimeRuler::Tick> m_timeTicks;
    std::vector<double> m_timeGrid;
};

} // namespace countertop
