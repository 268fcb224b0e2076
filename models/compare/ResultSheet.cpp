#include "models/compare/ResultSheet.h"

#include "models/base/Markdown.h"
#include "models/base/TextTable.h"

#include <map>

namespace countertop {

void ResultSheet::separateScopes()
{
    const auto ofMachine = std::ranges::stable_partition(rows, &Row::isOfCommand);
    if (ofMachine.empty() || ofMachine.begin() - rows.begin() < 2)
        return;
    rows.insert(ofMachine.begin(), {{tr("Of the whole machine:")}, Tone::Section});
    rows.insert(rows.begin(), {{tr("Of the command:")}, Tone::Section});
}

std::vector<QStringList> ResultSheet::cells() const
{
    std::vector<QStringList> table{heading};
    for (const Row& row : rows)
        table.emplace_back(row.cells).resize(heading.size());
    return table;
}

QString ResultSheet::text() const
{
    return tableAsText() + '\n' + printable(answer) + '\n';
}

QString ResultSheet::tableAsText() const
{
    std::vector<QStringList> table{heading};
    for (const Row& row : rows) {
        if (row.tone == Tone::Section && table.size() > 1)
            table.emplace_back();
        table.push_back(row.cells);
    }
    return formatTable(table, 1);
}

QString ResultSheet::tableAsMarkdown() const
{
    return markdownTable(cells(), [this](std::size_t row, qsizetype column) {
        const Tone tone = row > 0 ? rows[row - 1].tone : Tone::Plain;
        if (tone == Tone::Section)
            return column == 0;
        return column == changeColumn && (tone == Tone::Better || tone == Tone::Worse) &&
               !rows[row - 1].cells[column].isEmpty();
    });
}

QStringList joinWarnings(std::span<const NamedWarnings> all)
{
    QStringList texts;
    std::map<QString, QStringList> concerned;
    for (const auto& [name, lines] : all) {
        texts << lines;
        for (const QString& line : lines)
            concerned[line] << name;
    }
    texts.removeDuplicates();
    texts.removeAll(QString());
    for (QString& text : texts) {
        if (const QStringList& names = concerned[text]; names.size() < std::ssize(all))
            text.prepend(names.join(", ") + ": ");
    }
    return texts;
}

QStringList firstWarningsOf(const QStringList& warnings)
{
    constexpr qsizetype mostListed = 12;
    if (warnings.size() <= mostListed + 1)
        return warnings;
    return warnings.first(mostListed) << ResultSheet::tr("There are %1 more warnings; --json and --markdown have all.")
                                             .arg(warnings.size() - mostListed);
}

} // namespace countertop
