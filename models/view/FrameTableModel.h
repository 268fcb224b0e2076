#pragma once

#include "models/analysis/FrameReport.h"

#include <QAbstractTableModel>

namespace countertop {

/// The frame statistics of a report, with a row for each program.
class FrameTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setReport(const FrameReport& report, bool isSimulated);
    /// Empty without frames.
    QString spreadsheet() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<QStringList> m_table; ///< Headings first.
    QJsonArray m_figures;
    bool m_isSimulated = false;
};

} // namespace countertop
