#include "ui/common/Tables.h"

#include <QHeaderView>
#include <QShortcut>
#include <QTableView>

#include <algorithm>
#include <functional>

namespace countertop {

QTableView* makeTable(QAbstractItemModel* model, const QString& accessibleName)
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

void makeSortable(QTableView& table, int firstColumn)
{
    QHeaderView* header = table.horizontalHeader();
    header->setSectionsClickable(true);
    header->setSortIndicator(firstColumn, Qt::DescendingOrder);
    table.setSortingEnabled(true);
    const auto offer = [&](Qt::Key key, const std::function<void()>& act) {
        new QShortcut(Qt::CTRL | key, &table, &table, act, Qt::WidgetShortcut);
    };
    for (const int step : {-1, 1}) {
        offer(step < 0 ? Qt::Key_Left : Qt::Key_Right, [header, step] {
            int column = header->sortIndicatorSection() + step;
            while (column >= 0 && column < header->count() && header->isSectionHidden(column))
                column += step;
            if (column >= 0 && column < header->count())
                header->setSortIndicator(column, header->sortIndicatorOrder());
        });
        offer(step < 0 ? Qt::Key_Up : Qt::Key_Down, [header, step] {
            header->setSortIndicator(header->sortIndicatorSection(),
                                     step < 0 ? Qt::AscendingOrder : Qt::DescendingOrder);
        });
    }
}

std::vector<int> selectedRows(const QTableView& table)
{
    const QModelIndexList selected = table.selectionModel()->selectedRows();
    std::vector<int> rows(selected.size());
    std::ranges::transform(selected, rows.begin(), &QModelIndex::row);
    std::ranges::sort(rows);
    return rows;
}

} // namespace countertop
