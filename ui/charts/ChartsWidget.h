#pragma once

#include "models/view/ResultCharts.h"

#include <QWidget>

namespace countertop {

/// A ChartGrid, for a scroll area.
class ChartsWidget : public QWidget {
    Q_OBJECT

public:
    ChartsWidget();

    void setCharts(std::vector<ResultChart> charts);
    const std::vector<ResultChart>& charts() const { return m_charts; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void fitHeight();

    std::vector<ResultChart> m_charts;
};

} // namespace countertop
