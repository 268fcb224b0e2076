#include "ui/charts/ChartsWidget.h"

#include "ui/charts/ChartGrid.h"
#include "ui/common/Descriptions.h"
#include "ui/common/Theme.h"

#include <QPainter>

namespace countertop {

ChartsWidget::ChartsWidget()
{
    describeOnDemand(*this, QAccessible::Chart, [this] {
        QStringList titles;
        std::ranges::transform(m_charts, std::back_inserter(titles), &ResultChart::title);
        return titles;
    });
    setAccessibleName(tr("Charts of the table's figures"));
}

void ChartsWidget::setCharts(std::vector<ResultChart> charts)
{
    m_charts = std::move(charts);
    fitHeight();
    update();
}

void ChartsWidget::fitHeight()
{
    setMinimumHeight(ChartGrid(m_charts, width()).height());
}

void ChartsWidget::resizeEvent(QResizeEvent* /*event*/)
{
    fitHeight();
}

void ChartsWidget::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    ChartGrid(m_charts, width()).paint(painter, Theme::current());
}

} // namespace countertop
