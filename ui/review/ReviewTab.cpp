#include "ui/review/ReviewTab.h"

#include <QHeaderView>
#include <QTableView>

namespace countertop {

QTableView* ReviewTab::makeTable(QAbstractItemModel* model, const QString& accessibleName)
{
    auto* table = new QTableView;
    table->setObjectName("reviewTable");
    table->setAccessibleName(accessibleName);
    table->setModel(model);
    table->setFrameShape(QFrame::NoFrame);
    table->setShowGrid(false);
    table->setAlternatingRowColors(true);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 7);

    QHeaderView& header = *table->horizontalHeader();
    header.setHighlightSections(false);
    header.setSectionsClickable(false);
    header.setDefaultSectionSize(table->fontMetrics().horizontalAdvance("≈888 MB/s") + 18);
    header.setMinimumSectionSize(header.defaultSectionSize());
    if (header.count() > 0)
        header.setSectionResizeMode(0, QHeaderView::Stretch);
    return table;
}

std::vector<int> ReviewTab::selectedRows(const QTableView& table)
{
    const QModelIndexList selected = table.selectionModel()->selectedRows();
    std::vector<int> rows(selected.size());
    std::ranges::transform(selected, rows.begin(), &QModelIndex::row);
    std::ranges::sort(rows);
    return rows;
}

} // namespace countertop
