#pragma once

#include "models/analysis/Scatter.h"
#include "ui/review/ChartTab.h"

namespace countertop {

class ScatterTab : public ChartTab {
    Q_OBJECT

public:
    explicit ScatterTab(SeriesColours& colours);

    void review(const ReviewSubject& subject) override;
    QString spreadsheet() const override { return m_scatter.spreadsheet(); }

protected:
    QString draw(QPainter& painter, QPointF pointer) override;

private:
    void present(const Scatter& scatter);
    QString describe(double x, double y) const;

    QComboBox* m_up;
    QComboBox* m_across;
    Scatter m_scatter;
};

} // namespace countertop
