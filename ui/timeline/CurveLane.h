#pragma once

#include "ui/timeline/CurveRasteriser.h"
#include "ui/timeline/LaneView.h"

#include <QCoreApplication>

namespace countertop {

class CurveLane final : public LaneView {
    Q_DECLARE_TR_FUNCTIONS(countertop::CurveLane)

public:
    CurveLane(const TimelineState& state, const Lane& lane);

    int minimumHeight() const override;
    int stretch() const override;
    void place(const QRect& area, const QRect& legend) override;
    Selection outlined() const override;
    void refresh(std::span<OrPending<Outline>> outlines) override;
    void refreshReadouts() override;
    AxesSpec axes() const override { return m_axes; }
    QRegion changedArea() const override { return m_ink + m_earlierInk; }
    void paintData(QPainter& painter) override;
    void paintLegend(QPainter& painter) const override;
    void paintPointer(QPainter& painter) const override;
    void paintEdge(QPainter& painter, double x, std::optional<double> EdgeValues::* edge) const override;
    std::optional<CounterIndex> legendEntryAt(QPoint point) const override;

protected:
    QRect legendRow(std::size_t row) const override;

private:
    struct Entry {
        CounterIndex counter;
        Outline pieces;
        Tally inView;     ///< All of them.
        Outline stackTop; ///< Where it is drawn, if that is on top of others.
        OrPending<Tally> readout = Tally();
        OrPending<EdgeValues> edges;
        int legendTop = 0; ///< Below that of the first.
        QStringList nameLines;
    };

    bool isLimit(const Entry& entry) const { return state().counter(entry.counter).limitOf.has_value(); }
    QColor colourOf(const Entry& entry) const;
    void stackParts();
    Tally extentInView() const;
    double leastAboveZero() const;
    void fitAxis(const Tally& inView);
    void labelAxis();
    QRegion inkedArea() const;
    std::vector<Curve> curves() const;
    void paintDot(QPainter& painter, QPointF centre, const Entry& entry) const;
    Tally underPointer(std::span<const Tally> pieces) const;

    // In CurveLaneLegend.cpp.
    int legendHeight(int linesOfSelection) const;
    int leastLinesOfSelection() const;
    void layOutLegend();
    QStringList selectionLines(const Entry& entry) const;

    std::vector<Entry> m_entries;
    ValueAxis m_axis;
    AxesSpec m_axes;
    QRegion m_ink;
    QRegion m_earlierInk;
    int m_linesOfSelection = 0; ///< Under each curve's name.
    bool m_axisFitsHeight = false;
    bool m_hasSamples = false;
    CurveRasteriser m_rasteriser;
    TimeScale m_rasterisedTime;
    bool m_isRasterised = false;
};

} // namespace countertop
