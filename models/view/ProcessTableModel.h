#pragma once

#include "models/live/BusyProcesses.h"

#include <QAbstractTableModel>

#include <array>
#include <vector>

namespace countertop {

/// The rows of BusyProcesses. A row stays where it is for as long as its processes live.
class ProcessTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Count, Cpu, Gpu, Memory, Power, ColumnCount };
    static constexpr int sortRole = Qt::UserRole + 1;
    /// A figure's share of the largest in its column, from 0 to 1.
    static constexpr int shareRole = Qt::UserRole + 2;

    void setRows(const std::vector<BusyProcesses::Row>& rows);
    const ProcessSet& setAt(int row) const { return m_rows.at(row).set; }
    /// Whether any row has a figure there.
    bool isKnown(int column) const { return column == Name || m_largest.at(column) >= 0; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    static QString textAt(const BusyProcesses::Row& row, int column);

    std::vector<BusyProcesses::Row> m_rows;
    std::array<double, ColumnCount> m_largest{}; ///< Negative where none is known.
};

} // namespace countertop
