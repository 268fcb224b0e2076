#include "ui/review/FunctionTable.h"

#include "ui/common/Tables.h"
#include "ui/common/ToolTip.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QStandardItemModel>

namespace countertop {

namespace {

constexpr int functionRole = Qt::UserRole;
constexpr int functionOrderRole = Qt::UserRole + 1;

} // namespace

FunctionTable::FunctionTable(const QStringList& headings)
    : m_model(new QStandardItemModel(0, static_cast<int>(headings.size()), this))
    , m_view(makeTable(m_model, headings.first()))
{
    m_model->setHorizontalHeaderLabels(headings);
    m_model->setSortRole(functionOrderRole);
    for (int column = 0; column < m_model->columnCount(); ++column)
        m_model->horizontalHeaderItem(column)->setTextAlignment(Qt::AlignVCenter |
                                                                (column == 0 ? Qt::AlignLeft : Qt::AlignRight));
    m_view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->setTextElideMode(Qt::ElideMiddle);
    m_view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->setMinimumSize(1, 1);
    makeSortable(*m_view, 1);
    auto* box = new QVBoxLayout(this);
    box->setContentsMargins(0, 0, 0, 0);
    box->addWidget(m_view);
    setFocusProxy(m_view);

    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& now) {
        if (!m_isBeingSet && !now.isEmpty())
            emit selected(now.indexes().first().siblingAtColumn(0).data(functionRole).toUInt());
    });
    connect(m_view, &QTableView::activated, this,
            [this](const QModelIndex& cell) { emit activated(cell.siblingAtColumn(0).data(functionRole).toUInt()); });
}

void FunctionTable::setRows(const std::vector<Row>& rows)
{
    const QScopedValueRollback quiet(m_isBeingSet, true);
    m_model->setRowCount(0);
    for (const Row& row : rows) {
        QList cells{new QStandardItem(row.title)};
        cells.first()->setData(row.function, functionRole);
        cells.first()->setData(row.title, functionOrderRole);
        cells.first()->setToolTip(plainToolTip(row.details));
        for (const Figure& figure : row.figures) {
            cells << new QStandardItem(figure.text);
            cells.last()->setData(figure.value, functionOrderRole);
            cells.last()->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        }
        m_model->appendRow(cells);
    }
    m_model->sort(m_view->horizontalHeader()->sortIndicatorSection(), m_view->horizontalHeader()->sortIndicatorOrder());
}

void FunctionTable::select(std::optional<std::uint32_t> function)
{
    const QScopedValueRollback quiet(m_isBeingSet, true);
    const QModelIndexList found =
        function ? m_model->match(m_model->index(0, 0), functionRole, *function, 1, Qt::MatchExactly)
                 : QModelIndexList();
    if (found.isEmpty())
        m_view->clearSelection();
    else
        m_view->selectRow(found.first().row());
}

} // namespace countertop
