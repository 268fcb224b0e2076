#include "models/view/ProcessTableModel.h"

#include "models/base/Quantity.h"
#include "models/base/TextTable.h"
#include "models/session/Reading.h"
#include "models/view/Search.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace countertop {
namespace {

std::optional<double> figureOf(const BusyProcesses::Row& row, int column)
{
    const std::optional<double> count = row.processes > 0 ? std::optional<double>(row.processes) : std::nullopt;
    return std::array{std::optional<double>(), count, row.cpu, row.gpu, row.memoryBytes, row.watts}.at(column);
}

/// Finer digits only flicker.
std::optional<double> toHundredths(std::optional<double> figure)
{
    return figure ? std::optional(std::round(*figure * 100) / 100) : std::nullopt;
}

} // namespace

void ProcessTableModel::setRows(const std::vector<BusyProcesses::Row>& rows)
{
    std::map<std::string, BusyProcesses::Row> unplaced;
    m_largest.fill(-1);
    for (const BusyProcesses::Row& row : rows) {
        unplaced[row.set.name] = row;
        for (int column = Count; column < ColumnCount; ++column)
            m_largest.at(column) = std::max(m_largest.at(column), figureOf(row, column).value_or(-1));
    }
    for (int row = rowCount() - 1; row >= 0; --row) {
        if (auto fresh = unplaced.extract(m_rows[row].set.name)) {
            m_rows[row] = std::move(fresh.mapped());
            continue;
        }
        beginRemoveRows({}, row, row);
        m_rows.erase(m_rows.begin() + row);
        endRemoveRows();
    }
    if (!m_rows.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    if (unplaced.empty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(unplaced.size()) - 1);
    for (auto& [name, row] : unplaced)
        m_rows.push_back(std::move(row));
    endInsertRows();
}

int ProcessTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int ProcessTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int{ColumnCount};
}

QVariant ProcessTableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const BusyProcesses::Row& row = m_rows.at(index.row());
    const std::optional<double> figure = figureOf(row, index.column());
    switch (role) {
    case Qt::DisplayRole:
        return textAt(row, index.column());
    case Qt::TextAlignmentRole:
        return headerData(index.column(), Qt::Horizontal, role);
    case Qt::ToolTipRole:
        return row.set.type == ProcessSet::Type::Cgroup
                   ? "<p>" + QString::fromStdString(row.set.name).toHtmlEscaped() + "</p>"
                   : QVariant();
    case WordFilter::searchRole:
        return QString::fromStdString(row.set.name);
    case sortRole:
        return index.column() == Name ? QVariant(textAt(row, Name).toLower()) : figure.value_or(-1);
    case shareRole:
        return figure > 0 ? figure.value_or(0) / m_largest.at(index.column()) : 0;
    default:
        return {};
    }
}

QVariant ProcessTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter | (section == Name ? Qt::AlignLeft : Qt::AlignRight)).toInt();
    if (role == Qt::InitialSortOrderRole)
        return section == Name ? Qt::AscendingOrder : Qt::DescendingOrder;
    if (role == Qt::ToolTipRole && section == Cpu)
        return tr("100 % is one core");
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Name"), tr("Processes"), tr("CPU"), tr("GPU"), tr("Memory"), tr("Power")}.value(section);
}

QString ProcessTableModel::textAt(const BusyProcesses::Row& row, int column)
{
    const QString name = printable(QString::fromStdString(row.set.name));
    switch (column) {
    case Name:
        if (name.isEmpty())
            return tr("Processes that have ended");
        return row.set.type == ProcessSet::Type::Cgroup ? name.section('/', -1) : name;
    case Count:
        return row.processes > 0 ? QString::number(row.processes) : QString();
    case Memory:
        return formatValue(row.memoryBytes, {Unit::Byte});
    case Power:
        return (row.watts > 0.005 ? estimateSign : QString()) + formatValue(toHundredths(row.watts), {Unit::Watt});
    default:
        return formatValue(toHundredths(figureOf(row, column)), {Unit::Percent});
    }
}

} // namespace countertop
