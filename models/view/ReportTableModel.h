#pragma once

#include "models/analysis/EdgeValues.h"
#include "models/analysis/Report.h"

#include <QAbstractTableModel>

namespace countertop {

/// A report, with a row for each counter.
class ReportTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        Name,
        Total,
        Mean,
        Min,
        Median,
        P95,
        P99,
        Max,
        Covered,
        First,
        Last,
        Difference,
        ColumnCount
    };

    /// `edges` has one for each row, or none.
    void setReport(const Report& report, const Catalogue& catalogue, std::vector<EdgeValues> edges = {});
    const Counter& counterAt(int row) const { return m_rows.at(row).counter; }

    /// These rows, or all if none is given, in base units.
    QString spreadsheet(const std::vector<int>& rows) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString textAt(int row, int column) const;
    QString heading(int column) const;

    std::vector<Report::Row> m_rows;
    QStringList m_names;
    std::vector<EdgeValues> m_edges;
    TimeRange m_range;
    bool m_isSimulated = false;
};

} // namespace countertop
