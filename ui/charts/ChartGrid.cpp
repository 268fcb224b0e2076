#include "ui/charts/ChartGrid.h"

#include "ui/charts/ChartPainter.h"

namespace countertop {

ChartGrid::ChartGrid(std::vector<ResultChart> charts, int width)
    : m_charts(std::move(charts))
{
    constexpr int gap = 8;
    const int half = (width - gap) / 2;
    const auto canShareRow = [&](std::size_t chart) {
        return half >= 40 * smallFont().pixelSize() && chart < m_charts.size() &&
               std::holds_alternative<PointChart>(m_charts[chart].data);
    };
    for (std::size_t chart = 0; chart < m_charts.size(); chart = m_cards.size()) {
        QRect card(0, m_cards.empty() ? 0 : height() + gap, width, ChartPainter::heightOf(m_charts[chart]));
        if (canShareRow(chart) && canShareRow(chart + 1)) {
            card.setSize({half, std::max(card.height(), ChartPainter::heightOf(m_charts[chart + 1]))});
            m_cards.push_back(card);
            card.moveRight(width - 1);
        }
        m_cards.push_back(card);
    }
}

void ChartGrid::paint(QPainter& painter, const Theme& theme) const
{
    for (std::size_t chart = 0; chart < m_charts.size(); ++chart)
        ChartPainter(painter, theme, m_charts[chart]).paint(m_cards[chart]);
}

Picture pictureOf(const Ranking& ranking, const Theme& theme, bool hasHeading)
{
    const ChartGrid grid(chartsOf(ranking), Picture::width - 2 * Picture::margin);
    const QSize size(Picture::width, Picture::headingHeight + grid.height() + Picture::margin);
    const QString title = hasHeading ? ranking.answer() : QString();
    const QString facts = ranking.isSimulated() ? "Simulated" : "";
    return {ranking.isSimulated() ? title + " (simulated)" : title, size, [=, &theme](QPaintDevice& device) {
                QPainter painter(&device);
                if (hasHeading)
                    Picture::paintHeading(painter, size, theme, title, facts);
                painter.translate(Picture::margin, Picture::headingHeight);
                grid.paint(painter, theme);
            }};
}

} // namespace countertop
