#pragma once

#include "ui/charts/FlameChart.h"

#include <QAbstractScrollArea>

namespace countertop {

/// A flame graph on screen. A click or the arrow keys choose a call, and a double click or Enter zoom into it.
class FlameView : public QAbstractScrollArea {
    Q_OBJECT

public:
    FlameView();

    /// Null for none. The zoom and the choice stay as far as it has those calls.
    void setGraph(std::shared_ptr<const FlameGraph> graph);
    const FlameGraph* graph() const { return m_graph.get(); }
    /// Null without a graph.
    const FlameChart* chart() const { return m_chart.get(); }
    /// Marks the functions whose names hold it. Returns "12 % match", or nothing without a text.
    QString search(const QString& text);
    /// Outlines its calls.
    void markFunction(std::optional<std::uint32_t> function);

signals:
    /// By the user; nothing for the root.
    void functionChosen(std::optional<std::uint32_t> function);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut();
    void choose(std::uint32_t node);
    void zoomTo(std::uint32_t node);
    const FlameChart::Box* boxAt(QPointF inViewport) const;
    /// From the chosen one, by an arrow key.
    std::uint32_t neighbourFor(int key) const;
    bool takesKey(const QKeyEvent& event) const;

    std::shared_ptr<const FlameGraph> m_graph;
    std::unique_ptr<FlameChart> m_chart;
    FlameChart::Marks m_marks;
    std::uint32_t m_zoomed = CallTree::root;
};

} // namespace countertop
