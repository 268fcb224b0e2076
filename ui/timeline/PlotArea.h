#pragma once

#include "ui/timeline/PlotStack.h"

#include <QAbstractScrollArea>

namespace countertop {

/// The plots on screen, over a ruler that stays put while they scroll. It turns mouse input into moves of the view.
class PlotArea : public QAbstractScrollArea {
    Q_OBJECT

public:
    PlotArea(Viewport& view, SeriesColours& colours, QWidget* parent = nullptr);

    void setPlots(std::vector<Plot> plots);

    /// Scrolls to the plot that holds it.
    void reveal(CounterIndex counter);

    void refreshReadouts();
    const PlotStack& stack() const { return m_stack; }

signals:
    void explanationRequested(const std::string& sourceId);
    void stackSwitched();
    void laidOut();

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

private:
    struct Drag {
        double fromX = 0;
        double toX = 0;
        TimeScale time; ///< As it was at the press.
        bool selects = false;
        bool hasMoved = false;
    };

    int plotsHeight() const;
    QPoint inStack(QPointF point) const;
    void layOut();
    void refresh();
    void redrawAll();
    void renderBackdrop();
    void paintSelection(QPainter& painter) const;
    void movePointer(std::optional<QPointF> position);
    bool isLinkAt(QPoint point) const;
    QString toolTipAt(QPoint point) const;

    Viewport& m_view;
    PlotStack m_stack;
    AxesPainter m_axes;
    QPixmap m_backdrop; ///< Null when it has to be drawn anew.
    std::optional<Drag> m_drag;
};

} // namespace countertop
