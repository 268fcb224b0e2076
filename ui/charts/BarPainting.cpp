#include "models/analysis/RoundScale.h"
#include "models/base/Quantity.h"
#include "ui/charts/ChartPainter.h"

namespace countertop {

int ChartPainter::heightOf(const BarChart::Row& row)
{
    const int em = smallFont().pixelSize();
    return row.bars.size() == 1 ? 2 * em : (static_cast<int>(row.bars.size()) * 13 + 10) * em / 10;
}

void ChartPainter::paint(const BarChart& bars, QRectF area)
{
    constexpr double gap = 10;
    double labels = 0;
    double texts = 0;
    double asides = 0;
    double low = 0;
    double high = 0;
    for (const BarChart::Row& row : bars.rows) {
        labels = std::max(labels, std::min(widthOf(row.label), 0.38 * area.width()));
        asides = std::max(asides, row.aside.isEmpty() ? 0 : widthOf(row.aside) + 2 * gap);
        for (const ChartValue& bar : row.bars) {
            texts = std::max(texts, widthOf(bar.text));
            low = std::min(low, bar.mean);
            high = std::max(high, bar.mean + bar.interval);
        }
    }
    const double rowHeight = heightOf(bars.rows.front());
    const QRectF plot(area.left() + labels + gap, area.top(), area.width() - labels - texts - asides - 2 * gap,
                      rowHeight * static_cast<double>(bars.rows.size()));
    const RoundScale scale = RoundScale::covering(low, high, std::max(qRound(plot.width() / 80), 2));
    // The scale's last step may be left out, so that the longest bar fills the room.
    const double span = high > scale.low() ? high - scale.low() : 1;
    const auto xOf = [&](double value) {
        return plot.left() + plot.width() * std::clamp((value - scale.low()) / span, 0.0, 1.0);
    };
    for (int tick = 0; tick <= scale.steps && scale.edge(tick) <= high; ++tick) {
        const double x = std::floor(xOf(scale.edge(tick)));
        m_painter.fillRect(QRectF(x, plot.top(), 1, plot.height()), m_theme.grid);
        write({x - 50, plot.bottom(), 100, area.bottom() - plot.bottom()}, Qt::AlignHCenter,
              formatTick(scale.edge(tick), m_chart.measure), m_theme.faintText);
    }

    QRectF line(area.topLeft(), QSizeF(area.width(), rowHeight));
    for (const BarChart::Row& row : bars.rows) {
        write({line.topLeft(), QSizeF(labels, rowHeight)}, Qt::AlignRight, row.label, m_theme.text);
        write(line, Qt::AlignRight, row.aside, m_theme.text);
        const double pitch = 1.3 * smallFont().pixelSize();
        double top = line.center().y() - pitch * static_cast<double>(row.bars.size()) / 2;
        for (std::size_t series = 0; series < row.bars.size(); ++series, top += pitch) {
            const auto& [mean, interval, text] = row.bars[series];
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(blend(m_theme.card, colourOf(series), row.isStressed ? 1.0F : 0.35F));
            m_painter.drawRoundedRect(
                QRectF(QPointF(xOf(0), top + 1), QPointF(xOf(mean), top + pitch - 1)).normalized(), 2, 2);
            paintWhisker({xOf(mean - interval), top + pitch / 2}, {xOf(mean + interval), top + pitch / 2},
                         m_theme.text);
            write({xOf(std::max(mean + interval, 0.0)) + 6, top, texts, pitch}, Qt::AlignLeft, text, m_theme.text);
        }
        line.translate(0, rowHeight);
    }
}

} // namespace countertop
