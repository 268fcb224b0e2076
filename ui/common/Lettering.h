#pragma once

#include <QStaticText>

class QPainter;

namespace countertop {

/// One line of plain text, shaped once and remembered: shaping costs many times what drawing does. For the window's
/// thread.
class Lettering {
public:
    Lettering(const QString& text, const QFont& font);
    /// Cut to fit `room`.
    Lettering(const QString& text, const QFont& font, int room, Qt::TextElideMode where);

    int width() const { return m_shape.width; }

    /// In the painter's pen.
    void draw(QPainter& painter, int x, int baseline) const;
    /// Midway between the row's top and bottom.
    void draw(QPainter& painter, const QRect& row, Qt::AlignmentFlag side) const;

private:
    struct Shape {
        QStaticText text;
        int width = 0;
        qreal ascent = 0;
        qreal middleToBaseline = 0;
    };

    static Shape shapeOf(const QString& text, const QFont& font);

    QFont m_font;
    Shape m_shape;
};

} // namespace countertop
