#pragma once

#include "ui/timeline/PlotStack.h"
#include "ui/timeline/TimelineDrag.h"

#include <QAbstractScrollArea>
#include <QTimer>

namespace countertop {

/// The plots on screen, over a ruler that stays put while they scroll. It turns mouse input into moves of the view,
/// selections, and wishes to change markers.
class PlotArea : public QAbstractScrollArea {
    Q_OBJECT

public:
    PlotArea(Viewport& view, SeriesColours& colours, QWidget* parent = nullptr);

    void setPlots(std::vector<Plot> plots);

    /// Scrolls to the plot that holds it.
    void reveal(CounterIndex counter);

    /// The session has changed.
    void refresh();
    void refreshReadouts();
    /// Names or colours have changed.
    void redrawAll();
    /// Where the keyboard has put the crosshair, if it has.
    std::optional<Timestamp> keyboardCrosshair() const;
    /// The one that the latest menuRequested() was about.
    const std::optional<Lane>& laneOfMenu() const { return m_laneOfMenu; }
    const PlotStack& stack() const { return m_stack; }

signals:
    void explanationRequested(const std::string& sourceId);
    void stackSwitched();
    void laidOut();
    /// The user has finished selecting.
    void rangePicked();
    void markerMoved(const countertop::Marker& before, const countertop::Marker& after);
    void renameRequested(const countertop::Marker& marker);
    void menuRequested(QPoint globalPosition, countertop::Timestamp time,
                       const std::optional<countertop::Marker>& marker);

protected:
    bool viewportEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    using DragAction = TimelineDrag::Action;

    int plotsHeight() const;
    QPoint inStack(QPointF point) const;
    void layOut();
    void renderBackdrop();
    void paintPart(QPainter& painter, const QRect& part);
    void paintSelection(QPainter& painter) const;
    void showSelection();
    const MarkerStrip::Label* labelAt(QPointF position) const;
    std::optional<TimelineDrag> dragFrom(QPointF position, Qt::KeyboardModifiers modifiers) const;
    void finishDrag(const TimelineDrag& drag);
    void finishClick(const TimelineDrag& click, const QMouseEvent& event);
    void movePointer(std::optional<QPointF> position);
    bool isLinkAt(QPoint point) const;
    QString toolTipAt(QPoint position) const;
    void switchCurve(CounterIndex counter);

    // In PlotAreaKeys.cpp.
    void chooseCounter(int step);
    void moveCrosshair(double pixels);
    void switchChosenCurve();
    const LaneView* chosenLane() const;
    void paintChoice(QPainter& painter) const;
    QStringList description() const;

    Viewport& m_view;
    PlotStack m_stack;
    AxesPainter m_axes;
    QPixmap m_backdrop;
    bool m_isBackdropStale = true;
    bool m_hasSelection = false;
    bool m_isCrosshairOfKeys = false;
    std::optional<TimelineDrag> m_drag;
    QTimer m_clickTimer;
    std::optional<Lane> m_laneOfMenu;
    std::optional<CounterIndex> m_chosen; ///< With the keyboard.
};

} // namespace countertop
