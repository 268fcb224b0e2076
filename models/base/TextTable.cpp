#include "models/base/TextTable.h"

namespace countertop {

QString formatTable(std::span<const QStringList> rows, qsizetype textColumns)
{
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }

    QString table;
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            const QString cell = printable(row[column]);
            table += column < textColumns ? cell.leftJustified(widths[column]) : cell.rightJustified(widths[column]);
            table += "  ";
        }
        while (table.endsWith(' '))
            table.chop(1);
        table += '\n';
    }
    return table;
}

void dropEmptyColumns(std::vector<QStringList>& rows)
{
    for (qsizetype column = rows.front().size() - 1; column > 0; --column) {
        if (std::all_of(rows.begin() + 1, rows.end(), [&](const QStringList& row) { return row[column].isEmpty(); })) {
            for (QStringList& row : rows)
                row.removeAt(column);
        }
    }
}

QString printable(QString text)
{
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control)
            character = QChar::ReplacementCharacter;
    }
    return text;
}

} // namespace countertop
