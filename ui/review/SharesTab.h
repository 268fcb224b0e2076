#pragma once

#include "ui/review/ReviewTab.h"

class QLabel;
class QStandardItemModel;

namespace countertop {

/// A table of who had which share of a range, with a bar behind each name and notes beside it.
class SharesTab : public ReviewTab {
    Q_OBJECT

public:
    QString spreadsheet() const override { return m_spreadsheet; }

protected:
    struct Shares {
        std::vector<QStringList> cells; ///< The headings first.
        std::vector<double> bars;       ///< For each row below them, from 0 to 1.
        std::size_t namedRows = 0;      ///< Those after them are about nobody.
        int textColumns = 1;
        QStringList notes; ///< Without cells, they take the table's place.
        QString spreadsheet;
    };

    /// The notes get that many tenths of the width.
    SharesTab(const QString& accessibleName, int tenthsForNotes);

    void showShares(const Shares& shares);
    QTableView& table() const { return *m_table; }

private:
    QString m_spreadsheet;
    QStandardItemModel* m_model;
    QTableView* m_table;
    QLabel* m_notes;
};

} // namespace countertop
