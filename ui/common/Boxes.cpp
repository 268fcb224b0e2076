#include "ui/common/Boxes.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPixmapCache>

namespace countertop {
namespace {

void strokeBox(QPainter& painter, const QRect& rect, int radius, const QColor& fill, const QColor& border)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(border);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
}

QPixmap squareBox(int side, int radius, const QColor& fill, const QColor& border, int pixelRatio)
{
    const QString key = QString::asprintf("box %d %d %x %x %d", side, radius, fill.rgba(), border.rgba(), pixelRatio);
    QPixmap box;
    if (QPixmapCache::find(key, &box))
        return box;
    box = QPixmap(QSize(side, side) * pixelRatio);
    box.setDevicePixelRatio(pixelRatio);
    box.fill(Qt::transparent);
    QPainter painter(&box);
    strokeBox(painter, {0, 0, side, side}, radius, fill, border);
    painter.end();
    QPixmapCache::insert(key, box);
    return box;
}

} // namespace

/// QPainter's smooth outline is slow even along straight edges, so on whole pixels only the corners come from it.
void paintBox(QPainter& painter, const QRect& rect, int radius, const QColor& fill, const QColor& border)
{
    const QTransform toPixels = painter.deviceTransform();
    const int ratio = qRound(toPixels.m11());
    const bool isOnPixels = painter.paintEngine()->type() == QPaintEngine::Raster &&
                            toPixels == QTransform(ratio, 0, 0, ratio, qRound(toPixels.dx()), qRound(toPixels.dy()));
    const int corner = radius + 1;
    if (!isOnPixels || std::min(rect.width(), rect.height()) < 2 * corner) {
        strokeBox(painter, rect, radius, fill, border);
        return;
    }
    if (rect.width() == rect.height() && rect.width() <= 4 * corner) {
        painter.drawPixmap(rect.topLeft(), squareBox(rect.width(), radius, fill, border, ratio));
        return;
    }

    const QPixmap corners = squareBox(2 * corner, radius, fill, border, ratio);
    const QRect inner = rect.adjusted(corner, corner, -corner, -corner);
    for (const int right : {0, 1}) {
        for (const int low : {0, 1}) {
            painter.drawPixmap(rect.topLeft() +
                                   QPoint(right * (corner + inner.width()), low * (corner + inner.height())),
                               corners, QRect(QPoint(right, low) * corner * ratio, QSize(corner, corner) * ratio));
        }
    }
    painter.fillRect(inner.left(), rect.top(), inner.width(), 1, border);
    painter.fillRect(inner.left(), rect.bottom(), inner.width(), 1, border);
    painter.fillRect(rect.left(), inner.top(), 1, inner.height(), border);
    painter.fillRect(rect.right(), inner.top(), 1, inner.height(), border);
    painter.fillRect(inner.left(), rect.top() + 1, inner.width(), corner - 1, fill);
    painter.fillRect(inner.left(), inner.bottom() + 1, inner.width(), corner - 1, fill);
    painter.fillRect(rect.left() + 1, inner.top(), rect.width() - 2, inner.height(), fill);
}

} // namespace countertop
