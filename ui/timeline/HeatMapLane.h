#pragma once

#include "ui/timeline/LaneView.h"

#include <QCoreApplication>
#include <QImage>

namespace countertop {

/// The load or the clock of many cores, a row each. Where cores outnumber the pixels, a row shows the busiest of
/// several, so that one busy core among hundreds stays visible.
class HeatMapLane final : public LaneView {
    Q_DECLARE_TR_FUNCTIONS(countertop::HeatMapLane)

public:
    using LaneView::LaneView;

    int minimumHeight() const override;
    int stretch() const override;
    void refresh() override { m_image = {}; }
    void refreshReadouts() override;
    AxesSpec axes() const override;
    void paintData(QPainter& painter) override;
    void paintLegend(QPainter& painter) const override;
    void paintPointer(QPainter& painter) const override;

private:
    struct Reading {
        QString name;
        std::optional<double> load;
    };

    int rowCount() const;
    std::span<const CounterIndex> coresIn(int row) const;
    void render();
    bool showsLoad() const { return lane().measure.unit == Unit::Percent; }
    Reading busiest(std::span<const CounterIndex> cores) const;

    QImage m_image; ///< A pixel for each column and row.
    Reading m_readout;
    double m_fullScale = 100;
};

} // namespace countertop
