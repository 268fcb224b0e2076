#pragma once

#include "models/analysis/Histogram.h"
#include "ui/review/ChartTab.h"

class QCheckBox;

namespace countertop {

class HistogramTab : public ChartTab {
    Q_OBJECT

public:
    explicit HistogramTab(SeriesColours& colours);

    void review(const ReviewSubject& subject) override;
    QString spreadsheet() const override { return m_histogram.spreadsheet(); }

signals:
    void axisChosen(const countertop::CounterId& counter, const countertop::AxisChoice& axis);

protected:
    QString draw(QPainter& painter, QPointF pointer) override;

private:
    void present(const Histogram& histogram, TimeRange range);
    QString describeBin(int bin) const;

    QComboBox* m_choice;
    QCheckBox* m_logarithmic;
    AxisChoice m_axis;
    Counter m_counter;
    Histogram m_histogram;
};

} // namespace countertop
