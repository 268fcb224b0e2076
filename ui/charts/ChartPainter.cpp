#include "ui/charts/ChartPainter.h"

#include "models/base/TextTable.h"
#include "ui/common/Boxes.h"

#include <QtMath>

namespace countertop {
namespace {

constexpr int chartPadding = 14;

int chartHeadingHeight(const ResultChart& chart)
{
    return (chart.series.isEmpty() ? 3 : 5) * smallFont().pixelSize();
}

} // namespace

ChartPainter::ChartPainter(QPainter& painter, const Theme& theme, const ResultChart& chart)
    : m_painter(painter)
    , m_theme(theme)
    , m_chart(chart)
{
}

int ChartPainter::heightOf(const ResultChart& chart)
{
    const int em = smallFont().pixelSize();
    const auto* bars = std::get_if<BarChart>(&chart.data);
    const int content =
        bars != nullptr ? static_cast<int>(bars->rows.size()) * heightOf(bars->rows.front()) + 2 * em : 20 * em;
    return chartHeadingHeight(chart) + content + 2 * chartPadding - 6;
}

void ChartPainter::paint(const QRect& card)
{
    m_painter.save();
    paintBox(m_painter, card, 8, m_theme.card, m_theme.border);
    m_painter.setRenderHint(QPainter::Antialiasing);
    const QRectF inside = card - QMargins(chartPadding, chartPadding - 2, chartPadding, chartPadding - 4);
    paintHeading({inside.topLeft(), QSizeF(inside.width(), 1.8 * smallFont().pixelSize())});
    std::visit([&](const auto& data) { paint(data, inside.adjusted(0, chartHeadingHeight(m_chart), 0, 0)); },
               m_chart.data);
    m_painter.restore();
}

void ChartPainter::paintHeading(QRectF row)
{
    m_painter.setFont(scaledFont(1, QFont::DemiBold));
    write(row, Qt::AlignLeft, m_chart.title, m_theme.text);
    const double taken = widthOf(m_chart.title) + 16;
    m_painter.setFont(smallFont());
    write(row.adjusted(taken, 0, 0, 0), Qt::AlignRight, m_chart.note, m_theme.faintText);

    row.translate(0, row.height() + 3);
    const double widest =
        row.width() / static_cast<double>(std::min<std::size_t>(m_chart.series.size(), Theme::seriesColourCount));
    for (std::size_t series = 0; std::cmp_less(series, m_chart.series.size()) && series < Theme::seriesColourCount;
         ++series) {
        const QString& name = m_chart.series[static_cast<qsizetype>(series)];
        const double room = std::min(widthOf(name), widest - 30);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colourOf(series));
        m_painter.drawRoundedRect(QRectF(row.left(), row.center().y() - 4.5, 9, 9), 2, 2);
        write({row.left() + 14, row.top(), room, row.height()}, Qt::AlignLeft, name, m_theme.text);
        row.setLeft(row.left() + room + 30);
    }
}

void ChartPainter::write(const QRectF& box, Qt::Alignment side, const QString& text, const QColor& colour)
{
    m_painter.setPen(colour);
    m_painter.drawText(box, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                       m_painter.fontMetrics().elidedText(printable(text), Qt::ElideMiddle, qCeil(box.width())));
}

void ChartPainter::paintWhisker(QPointF from, QPointF to, const QColor& colour)
{
    const QLineF line(from, to);
    if (line.length() < 2)
        return;
    const QLineF normal = line.normalVector().unitVector();
    const QPointF cap(3 * normal.dx(), 3 * normal.dy());
    m_painter.setPen(QPen(colour, 1));
    m_painter.drawLines(QList{line, QLineF(from - cap, from + cap), QLineF(to - cap, to + cap)});
}

} // namespace countertop
