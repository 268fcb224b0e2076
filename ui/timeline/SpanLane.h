#pragma once

#include "ui/timeline/LaneView.h"

#include <QCoreApplication>

namespace countertop {

/// Each thread's spans as nested bars. It grows as deeper ones and further threads come into view, and never shrinks,
/// so that nothing jumps while the view moves.
class SpanLane final : public LaneView {
    Q_DECLARE_TR_FUNCTIONS(countertop::SpanLane)

public:
    SpanLane(const TimelineState& state, Lane lane);

    int minimumHeight() const override { return m_height; }
    int stretch() const override { return 0; }

    void refresh(std::span<OrPending<Outline>> outlines) override;
    void refreshReadouts() override {}
    AxesSpec axes() const override { return {.area = area(), .hasGrid = false}; }

    void paintData(QPainter& painter) override;
    void paintLegend(QPainter& painter) const override;
    void paintPointer(QPainter& painter) const override;
    std::optional<TimeRange> spanRangeAt(QPoint point) const override;

private:
    /// Where one thread is drawn.
    struct Band {
        SpanThread thread;
        int top = 0;
        int rows = 0;
        std::optional<std::size_t> place; ///< Among the threads in view.
    };

    static int rowHeight();
    void take(SpanRows rows);
    void paintBar(QPainter& painter, const Span& span, int top) const;
    QString nameOf(const Span& span) const;
    QRectF barOf(const Span& span, int top) const;
    std::pair<const Span*, int> spanAt(QPointF point) const;

    SpanRows m_rows;

    std::vector<Band> m_bands;
    std::size_t m_threadsLeftOut = 0;
    int m_height = 0;
};

} // namespace countertop
