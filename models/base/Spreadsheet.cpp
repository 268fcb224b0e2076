#include "models/base/Spreadsheet.h"

#include "models/base/Language.h"
#include "models/base/TextTable.h"

#include <QRegularExpression>

#include <cmath>

namespace countertop {

QString textCell(const QString& text)
{
    const QString line = printable(text.simplified());
    const bool isMistakable = !line.isEmpty() && (QStringView(u"=+-@\"'").contains(line[0]) || line[0].isDigit());
    return isMistakable ? '\'' + line : line;
}

QString csvCell(QString text)
{
    static const QRegularExpression control(R"([^\P{Cc}\t\n\r])");
    text.replace(control, QChar(QChar::ReplacementCharacter));
    bool isNumber = false;
    text.toDouble(&isNumber);
    if (!isNumber && !text.isEmpty() && QStringView(u"=+-@\t\r").contains(text.front()))
        text.prepend('\'');
    const bool needsQuotes =
        std::ranges::any_of(text, [](QChar one) { return QStringView(u",\"\n\r;").contains(one); });
    return needsQuotes ? '"' + text.replace('"', "\"\"") + '"' : text;
}

QString numberCell(std::optional<double> number)
{
    // A spreadsheet reads what is pasted by the desktop's locale, but knows only the plain minus sign.
    return number && std::isfinite(*number)
               ? QString::number(*number, 'g', 15).replace('.', numberLocale().decimalPoint())
               : QString();
}

QString spreadsheetRow(const QStringList& cells, bool isSimulated)
{
    return cells.join('\t') + (isSimulated ? "\tsimulated\n" : "\n");
}

} // namespace countertop
