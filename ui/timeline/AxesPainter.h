#pragma once

#include "ui/common/Theme.h"

#include <QMap>
#include <QRect>

#include <functional>
#include <memory>
#include <span>

class QCPPainter;
class QCustomPlot;

namespace countertop {

/// One lane's axes. Values run from `low` at the bottom to `high` at the top.
struct AxesSpec {
    QRect area;
    double low = 0;
    double high = 1;
    QMap<double, QString> valueTicks;
    bool hasGrid = true;

    bool operator==(const AxesSpec&) const = default;
};

/// Draws axes and grids with QCustomPlot. It is asked only when a scale changes; curves are drawn on top of its work.
class AxesPainter {
public:
    AxesPainter();
    AxesPainter(const AxesPainter&) = delete;
    AxesPainter& operator=(const AxesPainter&) = delete;
    ~AxesPainter();

    /// Opens a painter on `device` for `paint`, which may call draw().
    void paintOn(QPaintDevice& device, const std::function<void(QPainter&)>& paint);

    /// `timeGrid` holds the x of each vertical line.
    void draw(std::span<const AxesSpec> lanes, std::span<const double> timeGrid, const Theme& theme);

private:
    class FreeLayout;

    std::unique_ptr<QCustomPlot> m_plot;
    FreeLayout* m_layout;
    QCPPainter* m_painter = nullptr;
};

bool isVectorOutput(const QPainter& painter);

} // namespace countertop
