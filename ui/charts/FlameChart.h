#pragma once

#include "models/view/FlameGraph.h"
#include "ui/timeline/Picture.h"

#include <QRectF>

namespace countertop {

/// Lays out and paints a flame graph, with callers above their callees.
class FlameChart {
public:
    struct Box {
        std::uint32_t node = 0;
        int row = 0;
        double left = 0;
        double width = 0;
    };

    /// What stands out.
    struct Marks {
        std::vector<bool> matches; ///< By function; empty while nothing is searched for.
        std::optional<std::uint32_t> function;
        std::optional<std::uint32_t> node;
    };

    /// The `zoomed` node and those above it take the whole width. `graph` must outlive it.
    FlameChart(const FlameGraph& graph, std::uint32_t zoomed, double width);

    static int rowHeight();
    int height() const { return m_boxes.empty() ? 0 : (m_boxes.back().row + 1) * rowHeight(); }
    /// Those that are wide enough to see, row by row and from left to right.
    const std::vector<Box>& boxes() const { return m_boxes; }
    /// Null if there is none.
    const Box* boxAt(QPointF point) const;
    const Box* boxOf(std::uint32_t node) const;
    static QRectF rectOf(const Box& box);

    void paint(QPainter& painter, const Theme& theme, const QRect& visible, const Marks& marks = {}) const;

private:
    QColor colourOf(const Box& box, const Theme& theme, const Marks& marks) const;
    void paintLabel(QPainter& painter, const Box& box) const;

    const FlameGraph& m_graph;
    std::vector<Box> m_boxes;
    int m_zoomedRow = 0;
};

/// With a heading unless `title` is empty, and the `notes` below.
Picture pictureOf(const std::shared_ptr<const FlameGraph>& graph, const Theme& theme, const QString& title,
                  const QString& facts = {}, const QStringList& notes = {});

} // namespace countertop
