#pragma once

#include "models/view/Viewport.h"
#include "ui/common/SeriesColours.h"
#include "ui/timeline/CurveRasteriser.h"

#include <QWidget>

namespace countertop {

/// The whole session in small, with the part in view marked. Drag the mark to move the view, or its edges to resize it.
class OverviewStrip : public QWidget {
    Q_OBJECT

public:
    OverviewStrip(Viewport& view, SeriesColours& colours, QWidget* parent = nullptr);

    /// Also for when its samples have changed.
    void setCounter(std::optional<CounterIndex> counter);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    enum class Grip : std::uint8_t { Begin, Middle, End };
    struct Drag {
        Grip grip;
        Timestamp from;
        TimeRange view; ///< As it was at the press.
    };

    struct Looks {
        TimeRange range;
        QSize size;
        qreal pixelRatio = 1;
        QColor colour;

        bool operator==(const Looks&) const = default;
    };

    void drawCurve(CounterIndex counter);
    void paintEnds(QPainter& painter) const;
    TimeScale timeScale() const;
    QRectF mark() const;
    Grip gripAt(double x) const;

    Viewport& m_view;
    SeriesColours& m_colours;
    std::optional<CounterIndex> m_counter;
    CurveRasteriser m_rasteriser;
    std::optional<Looks> m_drawnAs;
    std::optional<Drag> m_drag;
};

} // namespace countertop
