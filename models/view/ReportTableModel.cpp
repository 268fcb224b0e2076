#include "models/view/ReportTableModel.h"

#include "models/base/Quantity.h"
#include "models/base/Spreadsheet.h"
#include "models/base/Wording.h"
#include "models/session/Reading.h"

namespace countertop {

void ReportTableModel::setReport(const Report& report, const Catalogue& catalogue, std::vector<EdgeValues> edges)
{
    // The same rows keep the user's place among them.
    const auto idOf = [](const Report::Row& row) { return row.counter.id; };
    const bool hasSameRows = !m_rows.empty() && std::ranges::equal(m_rows, report.rows(), {}, idOf, idOf);
    if (!hasSameRows)
        beginResetModel();
    m_rows = report.rows();
    m_edges = std::move(edges);
    m_edges.resize(m_rows.size());
    m_range = report.range();
    m_isSimulated = catalogue.isSimulated();
    m_names.clear();
    for (const Report::Row& row : m_rows)
        m_names << onMachine(shownName(row.counter), catalogue, row.counter.host);
    if (hasSameRows)
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    else
        endResetModel();
}

QString ReportTableModel::spreadsheet(const std::vector<int>& rows) const
{
    QStringList headings{heading(Name), tr("Id"), heading(Total), tr("Unit of total")};
    for (int column = Mean; column <= Max; ++column)
        headings << heading(column);
    headings << tr("Unit") << tr("Range [s]") << tr("Covered [s]") << tr("Estimated [s]") << heading(First)
             << heading(Last) << tr("Difference");
    QString text = spreadsheetRow(headings, m_isSimulated);

    for (int i = 0; i < rowCount(); ++i) {
        if (!rows.empty() && !std::ranges::binary_search(rows, i))
            continue;
        const Report::Row& row = m_rows[i];
        const std::optional<Measure> total = row.counter.total();
        QStringList cells{textCell(m_names[i]), textCell(QString::fromStdString(row.counter.id.text())),
                          total ? numberCell(row.total()) : QString(),
                          total ? textCell(QString::fromStdString(symbol(*total))) : QString()};
        for (const std::optional<double> statistic : row.statistics())
            cells << numberCell(statistic);
        cells << textCell(QString::fromStdString(symbol(row.counter.plotted())));
        for (const Duration time : {m_range.length(), row.tally.covered, row.estimated})
            cells << numberCell(toSeconds(time));
        cells << numberCell(m_edges[i].first) << numberCell(m_edges[i].last) << numberCell(m_edges[i].difference());
        text += spreadsheetRow(cells, m_isSimulated);
    }
    return text;
}

int ReportTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int ReportTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int{ColumnCount};
}

QVariant ReportTableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::TextAlignmentRole)
        return headerData(index.column(), Qt::Horizontal, role);
    return role == Qt::DisplayRole ? textAt(index.row(), index.column()) : QVariant();
}

QVariant ReportTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter | (section == Name ? Qt::AlignLeft : Qt::AlignRight)).toInt();
    if (role == Qt::ToolTipRole && (section == P95 || section == P99))
        return tr("The lowest value that was not exceeded for %1 % of the time").arg(section == P95 ? 95 : 99);
    if (role == Qt::ToolTipRole && section == Covered)
        return tr("How much of the range the figures rest on. Gaps are left out, and never taken for zero");
    if (role == Qt::ToolTipRole && section == Difference)
        return tr("The value at the end of the range, less that at its start");
    return role == Qt::DisplayRole ? heading(section) : QVariant();
}

QString ReportTableModel::textAt(int row, int column) const
{
    const Report::Row& figures = m_rows.at(row);
    const QString sign = figures.estimated > 0s ? estimateSign : QString();
    const std::optional<Measure> total = figures.counter.total();
    switch (column) {
    case Name:
        return m_names[row];
    case Total:
        return total ? sign + formatTotal(figures.total(), *total) : QString();
    case Covered:
        return formatValue(100 * figures.tally.shareOf(m_range), {Unit::Percent});
    case First:
        return sign + formatValue(m_edges.at(row).first, figures.counter.plotted());
    case Last:
        return sign + formatValue(m_edges.at(row).last, figures.counter.plotted());
    case Difference:
        return sign + m_edges.at(row).differenceText(figures.counter.plotted());
    default:
        return sign + formatValue(figures.statistics().at(column - Mean), figures.counter.plotted());
    }
}

QString ReportTableModel::heading(int column) const
{
    return QStringList{tr("Counter"), tr("Total"), tr("Mean"),    tr("Min"),      tr("Median"), tr("p95"),
                       tr("p99"),     tr("Max"),   tr("Covered"), tr("At start"), tr("At end"), "Δ"}
        .value(column);
}

} // namespace countertop
