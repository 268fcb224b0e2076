#pragma once

#include <QStringList>

#include <span>
#include <vector>

namespace countertop {

/// Lines for a terminal. The first `textColumns` are flush left, the rest flush right.
QString formatTable(std::span<const QStringList> rows, qsizetype textColumns);

/// Those but the first that have nothing below their heading.
void dropEmptyColumns(std::vector<QStringList>& rows);

/// Text from a file may hold control characters, which a terminal would obey.
QString printable(QString text);

} // namespace countertop
