#include "models/base/Markdown.h"

#include "models/base/TextTable.h"

#include <QRegularExpression>

namespace countertop {

QString markdownText(const QString& text)
{
    // An underscore within a word is no markup, and ids are full of them.
    static const QRegularExpression markup(R"([\\`*\[\]|~$#]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9]))");
    const QString plain = printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    QString escaped;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : markup.globalMatch(plain)) {
        escaped += plain.mid(copied, match.capturedStart() - copied) + '\\';
        copied = match.capturedStart();
    }
    return escaped + plain.mid(copied);
}

QString markdownTable(std::span<const QStringList> rows,
                      const std::function<bool(std::size_t row, qsizetype column)>& isStressed)
{
    QString table;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (qsizetype column = 0; column < rows[row].size(); ++column) {
            const QString stress = isStressed && isStressed(row, column) ? "**" : "";
            table += "| " + stress + markdownText(rows[row][column]) + stress + ' ';
        }
        table += "|\n";
        if (row == 0)
            table += "|:--|" + QString("--:|").repeated(rows[row].size() - 1) + '\n';
    }
    return table;
}

QString markdownWarnings(const QStringList& warnings)
{
    QString text;
    for (const QString& warning : warnings)
        text += "\n> ⚠ " + markdownText(warning) + '\n';
    return text;
}

} // namespace countertop
