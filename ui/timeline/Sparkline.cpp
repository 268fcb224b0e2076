#include "ui/timeline/Sparkline.h"

#include "ui/common/Theme.h"
#include "ui/timeline/TimeScale.h"

#include <QPainter>
#include <QPolygonF>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace countertop {

void paintSparkline(QPainter& painter, const QRectF& area, const Outline& pieces, TimeRange range, const QColor& colour)
{
    if (pieces.empty())
        return;
    const auto [lowest, highest] = std::ranges::minmax_element(pieces, {}, &Tally::knownMean);
    // A steady sensor's last digit is not to look like a storm.
    const double span =
        std::max({highest->knownMean() - lowest->knownMean(), std::abs(highest->knownMean()) / 5, 1e-30});
    const double middle = (lowest->knownMean() + highest->knownMean()) / 2;
    const double bottom = lowest->knownMean() >= 0 ? std::max(middle - span / 2, 0.0) : middle - span / 2;

    const TimeScale time{range, area.left(), area.width()};
    std::vector<QPolygonF> stretches;
    for (Timestamp end = Timestamp::min(); const Tally& piece : pieces) {
        const double y = area.bottom() - 0.5 - (area.height() - 1) * (piece.knownMean() - bottom) / span;
        if (std::exchange(end, piece.span.end) + time.perPixel() < piece.span.begin)
            stretches.emplace_back() << QPointF(time.xOf(piece.span.begin), y);
        stretches.back() << QPointF(std::max(time.xOf(piece.span.end), stretches.back().first().x() + 1), y);
    }

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPolygonF& line : stretches) {
        painter.setPen(QPen(colour, 1));
        painter.drawPolyline(line);
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(colour, 0.14F));
        painter.drawPolygon(QPolygonF(line)
                            << QPointF(line.last().x(), area.bottom()) << QPointF(line.first().x(), area.bottom()));
    }
    painter.restore();
}

} // namespace countertop
