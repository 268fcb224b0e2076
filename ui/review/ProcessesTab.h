#pragma once

#include "models/analysis/ProcessShares.h"
#include "ui/review/ReviewTab.h"

class QLabel;
class QStandardItemModel;

namespace countertop {

/// Who did it: the processes behind the range.
class ProcessesTab : public ReviewTab {
    Q_OBJECT

public:
    ProcessesTab();

    void review(const ReviewSubject& subject) override;
    QString spreadsheet() const override;

private:
    void showShares(const ProcessShares& shares);

    std::optional<ProcessShares> m_shares;
    QStandardItemModel* m_model;
    QTableView* m_table;
    QLabel* m_notes;
};

} // namespace countertop
