#include "models/view/FrameTableModel.h"

#include "models/base/Spreadsheet.h"

namespace countertop {
namespace {

/// Each number of an object, by the keys that lead to it.
void collectFigures(const QJsonObject& object, const QString& prefix, QMap<QString, double>& figures)
{
    for (auto one = object.begin(); one != object.end(); ++one) {
        if (one.value().isObject())
            collectFigures(one.value().toObject(), prefix + one.key() + '.', figures);
        else if (!one.value().isString())
            figures[prefix + one.key()] = one.value().toVariant().toDouble();
    }
}

} // namespace

void FrameTableModel::setReport(const FrameReport& report, bool isSimulated)
{
    beginResetModel();
    m_table = report.table();
    m_figures = report.json();
    m_isSimulated = isSimulated;
    endResetModel();
}

QString FrameTableModel::spreadsheet() const
{
    QString text;
    for (const auto& program : m_figures) {
        QMap<QString, double> figures;
        collectFigures(program.toObject(), {}, figures);
        QStringList headings{"id"};
        QStringList cells{textCell(program.toObject().value("id").toString())};
        for (auto figure = figures.cbegin(); figure != figures.cend(); ++figure) {
            headings << textCell(figure.key());
            cells << numberCell(figure.value());
        }
        text += '\n' + spreadsheetRow(headings, m_isSimulated) + spreadsheetRow(cells, m_isSimulated);
    }
    return text;
}

int FrameTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() || m_table.empty() ? 0 : static_cast<int>(m_table.size()) - 1;
}

int FrameTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() || m_table.empty() ? 0 : static_cast<int>(m_table.front().size());
}

QVariant FrameTableModel::data(const QModelIndex& index, int role) const
{
    if (index.isValid() && role == Qt::TextAlignmentRole)
        return headerData(index.column(), Qt::Horizontal, role);
    return index.isValid() && role == Qt::DisplayRole ? m_table.at(index.row() + 1).value(index.column()) : QVariant();
}

QVariant FrameTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || m_table.empty())
        return {};
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter | (section == 0 ? Qt::AlignLeft : Qt::AlignRight)).toInt();
    return role == Qt::DisplayRole ? m_table.front().value(section) : QVariant();
}

} // namespace countertop
