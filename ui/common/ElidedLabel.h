#pragma once

#include <QLabel>
#include <QPainter>

namespace countertop {

/// One line of plain text that ends in an ellipsis where it has too little room, and keeps clear of its neighbour.
class ElidedLabel final : public QLabel {
public:
    ElidedLabel()
    {
        setTextFormat(Qt::PlainText);
        setMinimumWidth(1);
        setContentsMargins(0, 0, 16, 0);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter(this).drawText(contentsRect(), Qt::AlignVCenter | Qt::TextSingleLine,
                                fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width() + 1));
    }
};

} // namespace countertop
