#include "ui/review/Chart.h"

#include "models/base/Quantity.h"
#include "ui/common/Descriptions.h"
#include "ui/common/KeyboardFocus.h"
#include "ui/common/Theme.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>

namespace countertop {

Chart::Chart(Draw draw)
    : m_draw(std::move(draw))
{
    describeOnDemand(*this, QAccessible::Chart, [this] {
        return QStringList{m_message.isEmpty() ? m_readout : m_message, accessibleDescription()};
    });
    setAccessibleName(tr("Chart; the arrow keys move a pointer"));
    setFocusPolicy(Qt::TabFocus);
    setProperty(KeyboardFocus::needsArrowKeys, true);
    setMouseTracking(true);
    setMinimumSize(200, 100);
}

void Chart::setAxes(const Axis& across, const Axis& up)
{
    m_across = across;
    m_up = up;
    setMessage({});
}

void Chart::setMessage(const QString& message)
{
    m_message = message;
    update();
}

QRectF Chart::area() const
{
    const int em = smallFont().pixelSize();
    return QRectF(rect()).adjusted(5.5 * em, em, -2.5 * em, -em - 10);
}

QPointF Chart::pointAt(double x, double y) const
{
    const auto shareOf = [](const RoundScale& scale, double value) {
        return (value - scale.low()) / (scale.high() - scale.low());
    };
    const QRectF box = area();
    return {box.left() + box.width() * shareOf(m_xScale, x), box.bottom() - box.height() * shareOf(m_yScale, y)};
}

void Chart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setOpacity(isEnabled() ? 1 : 0.4);
    if (!m_message.isEmpty()) {
        painter.setPen(Theme::current().faintText);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, m_message);
        return;
    }
    m_xScale = RoundScale::covering(m_across.min, m_across.max, std::max(qRound(area().width() / 70), 2));
    if (m_across.isOfExponents && m_xScale.step < 1)
        m_xScale = {std::floor(m_across.min), 1,
                    std::max(static_cast<int>(std::ceil(m_across.max) - std::floor(m_across.min)), 1)};
    m_yScale = RoundScale::covering(m_up.min, m_up.max, std::max(qRound(area().height() / 24), 2));
    paintAxes(painter);

    painter.setRenderHint(QPainter::Antialiasing);
    const QPointF pointer = m_pointer.value_or(QPointF(-1000, -1000));
    painter.save();
    m_readout = m_draw(painter, pointer);
    painter.restore();
    if (hasFocus() && !underMouse()) {
        painter.setPen(Theme::current().text);
        painter.drawLines(QList{QLineF(pointer - QPointF(5, 0), pointer + QPointF(5, 0)),
                                QLineF(pointer - QPointF(0, 5), pointer + QPointF(0, 5))});
    }
    if (!m_readout.isEmpty())
        paintReadout(painter, pointer, m_readout);
}

void Chart::paintAxes(QPainter& painter) const
{
    const Theme& theme = Theme::current();
    const QRectF box = area();
    painter.setFont(scaledFont(0.85));
    painter.setPen(theme.faintText);
    for (int tick = 0; tick <= m_xScale.steps; ++tick) {
        const double x = std::floor(pointAt(m_xScale.edge(tick), m_yScale.low()).x());
        painter.fillRect(QRectF(x, box.top(), 1, box.height()), theme.grid);
        painter.drawText(QRectF(x - 60, box.bottom() + 4, 120, 30), Qt::AlignHCenter | Qt::AlignTop,
                         m_across.isOfExponents ? formatTick(std::pow(10.0, m_xScale.edge(tick)), m_across.measure)
                                                : formatTick(m_xScale.edge(tick), m_across.measure));
    }
    for (int tick = 0; tick <= m_yScale.steps; ++tick) {
        const double y = std::floor(pointAt(m_xScale.low(), m_yScale.edge(tick)).y());
        painter.fillRect(QRectF(box.left(), y, box.width(), 1), tick == 0 ? theme.border : theme.grid);
        painter.drawText(QRectF(0, y - 15, box.left() - 7, 30), Qt::AlignRight | Qt::AlignVCenter,
                         formatTick(m_yScale.edge(tick), m_up.measure));
    }
}

void Chart::paintReadout(QPainter& painter, QPointF at, const QString& text) const
{
    const Theme& theme = Theme::current();
    painter.setFont(smallFont());
    QRectF box(0, 0, painter.fontMetrics().horizontalAdvance(text) + 14, painter.fontMetrics().height() + 6);
    box.moveCenter(at - QPointF(0, box.height()));
    box.moveTo(std::max(std::min(box.left(), width() - box.width()), 0.0), std::max(box.top(), 0.0));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.text);
    painter.drawRoundedRect(box, 5, 5);
    painter.setPen(theme.card);
    painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, text);
}

void Chart::mouseMoveEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    update();
}

void Chart::keyPressEvent(QKeyEvent* event)
{
    // Narrower than a bar of a histogram, so that none is skipped.
    constexpr double stride = 4;
    const int key = event->key();
    if (key < Qt::Key_Left || key > Qt::Key_Down) {
        QWidget::keyPressEvent(event);
        return;
    }
    const double step = key <= Qt::Key_Up ? -stride : stride;
    const QRectF box = area();
    const QPointF at = m_pointer.value_or(box.center()) +
                       (key == Qt::Key_Left || key == Qt::Key_Right ? QPointF(step, 0) : QPointF(0, step));
    m_pointer = QPointF(qBound(box.left(), at.x(), box.right()), qBound(box.top(), at.y(), box.bottom()));
    // What lies there is known only after drawing.
    repaint();
    announceDescription(*this);
}

void Chart::leaveEvent(QEvent* /*event*/)
{
    m_pointer.reset();
    update();
}

} // namespace countertop
