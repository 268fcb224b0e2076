#pragma once

#include "models/view/Viewport.h"
#include "ui/common/SeriesColours.h"

#include <QWidget>

namespace countertop {

/// The headline figures above the plots.
class TileRow : public QWidget {
    Q_OBJECT

public:
    TileRow(const Viewport& view, SeriesColours& colours, QWidget* parent = nullptr);

    void setCounters(Selection counters);
    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::size_t fittingTiles() const;
    QRect tileRect(std::size_t tile) const;
    void paintTile(QPainter& painter, const QRect& rect, CounterIndex index);

    QStringList description() const;

    const Viewport& m_view;
    SeriesColours& m_colours;
    Selection m_counters;
};

} // namespace countertop
