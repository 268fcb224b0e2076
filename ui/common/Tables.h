#pragma once

#include <QString>

#include <vector>

class QAbstractItemModel;
class QTableView;

namespace countertop {

/// In the window's style, with a first column that takes the spare width.
QTableView* makeTable(QAbstractItemModel* model, const QString& accessibleName);
/// By a click on a heading, or by Ctrl+Left and Ctrl+Right; Ctrl+Up and Ctrl+Down choose the direction.
void makeSortable(QTableView& table, int firstColumn);
/// In their order.
std::vector<int> selectedRows(const QTableView& table);

} // namespace countertop
