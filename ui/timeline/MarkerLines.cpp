#include "ui/timeline/MarkerLines.h"

#include <QPainter>

namespace countertop {
namespace {

constexpr int markerReach = 4;
constexpr int widestMarkerLabel = 220;
constexpr int narrowestMarkerLabel = 36;

void paintMarkerLabel(QPainter& painter, const Theme& theme, const QString& text, const QRectF& room, bool hangsLeft)
{
    const QString fitted =
        painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, qRound(room.width()) - 12);
    QRectF box = room;
    box.setWidth(painter.fontMetrics().horizontalAdvance(fitted) + 12);
    if (hangsLeft)
        box.moveRight(room.right());
    painter.setPen(QPen(blend(theme.card, theme.faintText, 0.5F), 1));
    painter.setBrush(theme.window);
    painter.drawRoundedRect(box, 3, 3);
    painter.setPen(theme.text);
    painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, fitted);
}

} // namespace

void paintMarkers(QPainter& painter, const TimelineState& state, std::span<const QRect> lanes)
{
    const TimeScale& time = state.time;
    std::span<const Marker> rest = state.session().markers(time.range);
    if (rest.empty() || lanes.empty())
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(smallFont());
    const double right = time.left + time.width - 0.5;
    const auto lineAt = [&](const Marker& marker) { return std::min(std::floor(time.xOf(marker.time)) + 0.5, right); };

    for (double freeFrom = time.left; !rest.empty();) {
        const Marker& marker = rest.front();
        const double x = lineAt(marker);
        painter.setPen(QPen(withAlpha(state.theme->faintText, 0.8F), 1, Qt::DashLine, Qt::FlatCap));
        for (const QRect& lane : lanes)
            painter.drawLine(QLineF(x, lane.top(), x, lane.bottom() + 1));

        // A crowd is thinned to one line for every few pixels.
        rest = {std::ranges::partition_point(rest, [&](const Marker& next) { return lineAt(next) < x + markerReach; }),
                rest.end()};
        const double toTheRight = (rest.empty() ? right : lineAt(rest.front()) - markerReach) - x;
        const bool hangsLeft = rest.empty() && toTheRight < widestMarkerLabel / 2.0 && x - freeFrom > toTheRight;
        const double width = std::min<double>(hangsLeft ? x - freeFrom : toTheRight, widestMarkerLabel);
        if (width >= narrowestMarkerLabel) {
            // At the foot of the lane, since curves keep to its top.
            const int height = painter.fontMetrics().height() + 2;
            const QRectF room(hangsLeft ? x - width : x, lanes.front().bottom() + 0.5 - height, width, height);
            paintMarkerLabel(painter, *state.theme, QString::fromStdString(marker.text), room, hangsLeft);
        }
        freeFrom =
            x +
            std::min<double>(width, painter.fontMetrics().horizontalAdvance(QString::fromStdString(marker.text)) + 12) +
            markerReach;
    }
    painter.restore();
}

QStringList markersNear(const TimelineState& state, double x)
{
    constexpr qsizetype mostListed = 5;
    QStringList texts;
    for (const Marker& marker :
         state.session().markers({state.time.timeAt(x - markerReach), state.time.timeAt(x + markerReach)})) {
        texts << (texts.size() < mostListed ? QString::fromStdString(marker.text) : "…");
        if (texts.size() > mostListed)
            break;
    }
    return texts;
}

} // namespace countertop
