#pragma once

#include "models/analysis/Report.h"
#include "ui/common/SeriesColours.h"
#include "ui/review/ReviewTab.h"

class QLabel;
class QLineEdit;

namespace countertop {

class FrameTableModel;
class ReportTableModel;

/// What `countertop report` says of the range.
class StatisticsTab : public ReviewTab {
    Q_OBJECT

public:
    explicit StatisticsTab(SeriesColours& colours);

    void review(const ReviewSubject& subject) override;
    QString spreadsheet() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showFootnotes();
    void fitColumns();
    void fitFrameTable();

    ReportTableModel* m_model;
    QTableView* m_table;
    FrameTableModel* m_frames;
    QTableView* m_frameTable;
    QLabel* m_footnotes;
    QLineEdit* m_battery;
    std::optional<Report> m_report;
};

} // namespace countertop
