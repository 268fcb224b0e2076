#pragma once

#include "models/view/PlotPlan.h"
#include "models/view/Viewport.h"
#include "ui/common/SeriesColours.h"
#include "ui/timeline/AxesPainter.h"
#include "ui/timeline/TimeScale.h"

#include <QRegion>

#include <set>

namespace countertop {

/// What all lanes of one timeline share.
struct TimelineState {
    const Viewport& viewport;
    SeriesColours& colours;
    const Theme* theme = &Theme::light();
    bool isInteractive = false; ///< A picture has no links.
    TimeScale time;
    std::optional<QPointF> pointer; ///< Where the crosshair is.
    std::set<CounterIndex> hidden;  ///< By a click on the legend.

    const Session& session() const { return viewport.session(); }
    const Queries& queries() const { return viewport.queries(); }
    const Counter& counter(CounterIndex index) const { return session().catalogue()[index]; }
    QColor colourOf(CounterIndex index) const { return colours.of(counter(index), *theme); }
};

/// Draws one lane: its data in area(), and its legend to the right of that.
class LaneView {
public:
    /// A line at the very top or bottom of its lane still shows its whole width.
    static constexpr QMargins penRoom{0, 2, 0, 2};

    static std::unique_ptr<LaneView> create(const TimelineState& state, Lane lane);

    LaneView(const TimelineState& state, Lane lane);
    LaneView(const LaneView&) = delete;
    LaneView& operator=(const LaneView&) = delete;
    virtual ~LaneView() = default;

    virtual int minimumHeight() const = 0;

    /// Its share of spare height; 0 for none.
    virtual int stretch() const = 0;

    virtual void place(const QRect& area, const QRect& legend);
    QRect area() const { return m_area; }
    QRect legend() const { return m_legend; }
    /// What the last refresh() has changed, if the axes have stayed.
    virtual QRegion changedArea() const { return m_area + penRoom; }

    /// The counters whose outlines refresh() needs. Those of all lanes are read together.
    virtual Selection outlined() const { return {}; }
    /// Takes in what is in view, and may move from `outlines`.
    virtual void refresh(std::span<OrPending<Outline>> outlines) = 0;
    /// Whether a part of what is in view has yet to be read.
    bool isPending() const { return m_isPending; }
    virtual void refreshReadouts() = 0;

    virtual AxesSpec axes() const = 0;
    virtual void paintData(QPainter& painter) = 0;
    virtual void paintLegend(QPainter& painter) const = 0;
    virtual void paintPointer(QPainter& painter) const = 0;
    /// Marks its values at one edge of the selection.
    virtual void paintEdge(QPainter& /*painter*/, double /*x*/, std::optional<double> EdgeValues::* /*edge*/) const {}
    virtual std::optional<CounterIndex> legendEntryAt(QPoint /*point*/) const { return std::nullopt; }
    virtual std::optional<TimeRange> spanRangeAt(QPoint /*point*/) const { return std::nullopt; }

    const Lane& lane() const { return m_lane; }
    Lane::Style style() const { return m_lane.style; }
    /// Of one of its counters: in the legend, or in a heat map its stripe.
    QRect rowOf(CounterIndex counter) const;
    /// Under the crosshair, if there is one.
    OrPending<Tally> readingOf(CounterIndex counter) const;

protected:
    static constexpr int swatchRoom = 15;

    void setPending(bool isPending) { m_isPending = isPending; }
    /// While the `answer` is pending, `shown` keeps what it has of the view.
    void takeIn(OrPending<Outline>& answer, Outline& shown);
    QString formatFigure(const OrPending<Tally>& samples) const;

    static int legendRowHeight();
    /// Its first line.
    virtual QRect legendRow(std::size_t row) const;
    /// What a legend's row leaves for the name.
    static int roomForName(const QRect& row, const QString& value = {});
    void paintSwatch(QPainter& painter, std::size_t row, const QColor& colour, bool isFilled) const;
    void paintLegendText(QPainter& painter, const QRect& row, const QString& name, const QString& value,
                         bool isDimmed) const;

    /// The one sample under the crosshair, or all in its pixel where samples are narrower.
    OrPending<Tally> tallyUnderPointer(CounterIndex counter) const;

    /// A small label beside the pointer.
    void paintBubble(QPainter& painter, QPointF at, const QString& text) const;

    const TimelineState& state() const { return m_state; }

private:
    const TimelineState& m_state;
    Lane m_lane;
    QRect m_area;
    QRect m_legend;
    bool m_isPending = false;
};

} // namespace countertop
