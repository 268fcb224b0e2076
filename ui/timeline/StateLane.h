#pragma once

#include "ui/timeline/LaneView.h"

namespace countertop {

/// States such as throttling, a bar each: pale while it is known not to be so, coloured while it is, blank in a gap.
class StateLane final : public LaneView {
public:
    using LaneView::LaneView;

    int minimumHeight() const override;
    int stretch() const override { return 0; }
    Selection outlined() const override { return lane().counters; }
    void refresh(std::span<OrPending<Outline>> outlines) override;
    void refreshReadouts() override;
    AxesSpec axes() const override { return {.area = area(), .hasGrid = false}; }
    void paintData(QPainter& painter) override;
    void paintLegend(QPainter& painter) const override;
    void paintPointer(QPainter& /*painter*/) const override {}

private:
    QColor colourOf(CounterIndex counter) const;

    std::vector<Outline> m_outlines;
    std::vector<OrPending<Tally>> m_readouts;
};

} // namespace countertop
