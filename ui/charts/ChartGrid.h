#pragma once

#include "models/view/ResultCharts.h"
#include "ui/timeline/Picture.h"

namespace countertop {

/// Charts below each other. Where there is room, two of points share a row.
class ChartGrid {
public:
    ChartGrid(std::vector<ResultChart> charts, int width);

    int height() const { return m_cards.empty() ? 0 : m_cards.back().bottom() + 1; }
    void paint(QPainter& painter, const Theme& theme) const;

private:
    std::vector<ResultChart> m_charts;
    std::vector<QRect> m_cards;
};

/// With the answer as its heading, unless it is for a page that has one.
Picture pictureOf(const Ranking& ranking, const Theme& theme, bool hasHeading = true);

} // namespace countertop
