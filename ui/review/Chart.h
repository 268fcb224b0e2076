#pragma once

#include "acquisition/core/Unit.h"
#include "models/analysis/RoundScale.h"

#include <QWidget>

#include <functional>

namespace countertop {

/// Two labelled value axes, around whatever its owner draws.
class Chart : public QWidget {
    Q_OBJECT

public:
    struct Axis {
        double min = 0;
        double max = 1;
        Measure measure;
        bool isOfExponents = false; ///< Its numbers are the logarithms of what its labels say.
    };

    /// Draws the data. `pointer` is where the mouse is, or far outside; what it returns is shown there.
    using Draw = std::function<QString(QPainter&, QPointF pointer)>;

    explicit Chart(Draw draw);

    void setAxes(const Axis& across, const Axis& up);
    /// In place of axes and data.
    void setMessage(const QString& message);

    QRectF area() const;
    QPointF pointAt(double x, double y) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void paintAxes(QPainter& painter) const;
    void paintReadout(QPainter& painter, QPointF at, const QString& text) const;

    Draw m_draw;
    Axis m_across;
    Axis m_up;
    RoundScale m_xScale;
    RoundScale m_yScale;
    QString m_message = " ";
    std::optional<QPointF> m_pointer;
    QString m_readout;
};

} // namespace countertop
