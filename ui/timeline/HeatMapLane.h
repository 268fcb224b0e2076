#pragma once

#include "ui/timeline/LaneView.h"
#include "ui/timeline/SlidingImage.h"

#include <QCoreApplication>

namespace countertop {

/// The load or the clock of many cores, a row each. Where cores outnumber the pixels, a row shows the busiest of
/// several, so that one busy core among hundreds stays visible.
class HeatMapLane final : public LaneView {
    Q_DECLARE_TR_FUNCTIONS(countertop::HeatMapLane)

public:
    using LaneView::LaneView;

    int minimumHeight() const override;
    int stretch() const override;
    void place(const QRect& area, const QRect& legend) override;
    void refresh(std::span<OrPending<Outline>> /*outlines*/) override { m_isRendered = false; }
    void refreshReadouts() override;
    AxesSpec axes() const override { return m_axes; }
    void paintData(QPainter& painter) override;
    void paintLegend(QPainter& painter) const override;
    void paintPointer(QPainter& painter) const override;

private:
    struct Reading {
        QString name;
        OrPending<Tally> samples = Tally();

        bool hasValue() const { return samples && !samples->isEmpty(); }
    };

    struct ShadedRow {
        std::vector<int> shades; ///< For each column from the first that was asked for; -1 is a gap.
        Timestamp settledUntil = Timestamp::max();
        bool isPending = false;
    };

    AxesSpec labelledAxes() const;
    int rowCount() const;
    std::span<const CounterIndex> coresIn(int row) const;
    ShadedRow shadeRow(int row, const TimeScale& time, int firstColumn) const;
    void render(qreal pixelRatio);
    void paintVectors(QPainter& painter) const;
    bool showsLoad() const { return lane().measure.unit == Unit::Percent; }
    Reading busiest(std::span<const CounterIndex> cores) const;

    AxesSpec m_axes;
    SlidingImage m_canvas;
    std::optional<TimeScale> m_renderedTime; ///< Only while what was rendered can be scrolled.
    Timestamp m_settledUntil;                ///< Samples to come change nothing before this.
    bool m_isRendered = false;
    Reading m_readout;
    double m_fullScale = 100;
};

} // namespace countertop
