#include "ui/features/events/RegisterView.h"

#include "models/base/Wording.h"
#include "models/export/CounterJson.h"
#include "ui/common/Theme.h"
#include "ui/common/ToolTip.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace countertop {
namespace {

constexpr int bitCellHeight = 22;

int captionHeight()
{
    return smallFont().pixelSize() + 7;
}

} // namespace

RegisterView::RegisterView(QWidget* parent)
    : QWidget(parent)
{
    setAccessibleName(tr("Registers"));
    setFocusPolicy(Qt::TabFocus);
}

void RegisterView::setRegisters(std::vector<RegisterImage> registers)
{
    m_registers = std::move(registers);
    QStringList values;
    for (const RegisterImage& image : m_registers) {
        QStringList fields;
        for (const RegisterImage::Field& field : image.fields)
            fields << describe(image, field);
        values << QString::fromStdString(image.name) + ' ' + hexOf(image) + ": " + fields.join(", ");
    }
    setAccessibleDescription(values.join('\n'));
    setFixedHeight(static_cast<int>(m_registers.size()) * rowHeight());
    update();
}

QString RegisterView::describe(const RegisterImage& image, const RegisterImage::Field& field)
{
    return tr("%1 [%2] = %3").arg(translated(field.name), bitsOf(field), QString::number(valueOf(image, field)));
}

int RegisterView::rowHeight() const
{
    return 2 * captionHeight() + bitCellHeight + 4;
}

QRectF RegisterView::cellsOf(std::size_t row, int lowestBit, int bits) const
{
    const int all = m_registers[row].bits;
    const auto edge = [&](int bit) { return std::round((width() - 1.0) * (all - bit) / all) + 0.5; };
    const double top = static_cast<double>(row) * rowHeight() + captionHeight() + 0.5;
    return {QPointF(edge(lowestBit + bits), top), QPointF(edge(lowestBit), top + bitCellHeight)};
}

bool RegisterView::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QStringList lines;
    for (std::size_t row = 0; row < m_registers.size(); ++row) {
        for (const RegisterImage::Field& field : m_registers[row].fields) {
            if (cellsOf(row, field.lowestBit, field.bits).adjusted(0, 0, 0, captionHeight()).contains(help->pos()))
                lines << describe(m_registers[row], field);
        }
    }
    QToolTip::showText(help->globalPos(), plainToolTip(lines), this);
    return true;
}

void RegisterView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t row = 0; isEnabled() && row < m_registers.size(); ++row)
        paintRegister(painter, row);
}

void RegisterView::paintRegister(QPainter& painter, std::size_t row) const
{
    const Theme& theme = Theme::current();
    const RegisterImage& image = m_registers[row];
    const QRectF all = cellsOf(row, 0, image.bits);
    const QRectF heading(all.left(), all.top() - captionHeight(), all.width(), captionHeight() - 2);
    painter.setFont(scaledFont(0.9, QFont::DemiBold));
    painter.setPen(theme.text);
    painter.drawText(heading, Qt::AlignLeft | Qt::AlignVCenter,
                     QString::fromStdString(image.name) + "  " + hexOf(image));
    painter.setFont(scaledFont(0.8));
    painter.setPen(theme.faintText);
    painter.drawText(heading, Qt::AlignRight | Qt::AlignVCenter, tr("bits %1 to 0").arg(image.bits - 1));

    for (const RegisterImage::Field& field : image.fields)
        painter.fillRect(cellsOf(row, field.lowestBit, field.bits), theme.card);
    for (int bit = 0; bit < image.bits; ++bit) {
        const bool isSet = (image.value >> bit & 1U) != 0;
        const QRectF cell = cellsOf(row, bit, 1);
        if (isSet)
            painter.fillRect(cell, blend(theme.card, theme.accent, 0.28F));
        painter.setFont(scaledFont(0.85, isSet ? QFont::DemiBold : QFont::Normal));
        painter.setPen(isSet ? theme.text : withAlpha(theme.faintText, 0.7F));
        painter.drawText(cell, Qt::AlignCenter, isSet ? "1" : "0");
    }

    painter.setBrush(Qt::NoBrush);
    painter.setPen(theme.border);
    painter.drawRect(all);
    painter.setFont(scaledFont(0.8));
    for (const RegisterImage::Field& field : image.fields) {
        const QRectF cells = cellsOf(row, field.lowestBit, field.bits);
        painter.setPen(blend(theme.card, theme.faintText, 0.6F));
        painter.drawRect(cells);
        // A name that does not fit is left to the tooltip.
        if (const QString name = translated(field.name);
            painter.fontMetrics().horizontalAdvance(name) < cells.width()) {
            painter.setPen(theme.faintText);
            painter.drawText(QRectF(cells.bottomLeft(), QSizeF(cells.width(), captionHeight())), Qt::AlignCenter, name);
        }
    }
}

} // namespace countertop
