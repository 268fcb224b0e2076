#include "ui/features/report/HtmlPage.h"

#include "models/base/Error.h"
#include "models/base/TextTable.h"
#include "ui/timeline/PlotExport.h"

#include <QFile>
#include <QFileInfo>
#include <QFontInfo>
#include <QRegularExpression>

namespace countertop {
namespace {

QString htmlElement(const QString& tag, const QString& text, const char* style = "")
{
    const QString attribute = *style == '\0' ? QString() : QString(" class=\"%1\"").arg(style);
    QString shown = text.toHtmlEscaped();
    shown.removeIf([](QChar one) { return one.category() == QChar::Other_Control && !one.isSpace(); });
    return '<' + tag + attribute + '>' + shown + "</" + tag + '>';
}

QString cssVariablesOf(const Theme& theme)
{
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"window", theme.window}, {"card", theme.card},       {"border", theme.border}, {"grid", theme.grid},
        {"text", theme.text},     {"faint", theme.faintText}, {"accent", theme.accent}, {"warning", theme.warning},
        {"danger", theme.danger}, {"a", theme.series[0]},     {"b", theme.series[1]}};
    QString variables;
    for (const auto& [name, colour] : colours)
        variables += QString("--%1: %2; ").arg(name, colour.name());
    return ":root { " + variables + '}';
}

QString reportStyleSheet()
{
    QFile file(":/report.css");
    // The first line is a note for whoever edits the file.
    const QString rules = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()).section('\n', 1) : "";
    return cssVariablesOf(Theme::light()) + "\n@media screen and (prefers-color-scheme: dark) { " +
           cssVariablesOf(Theme::dark()) + " }\n" + rules;
}

/// What is inside a drawing, without the many groups that Qt leaves empty.
QString contentOfSvg(const QString& svg)
{
    static const QRegularExpression emptyGroup(R"(<g [^>]*>\s*</g>\s*)");
    const qsizetype begin = svg.indexOf("<defs>");
    return svg.mid(begin, svg.lastIndexOf("</svg>") - begin).remove(emptyGroup);
}

} // namespace

HtmlPage::HtmlPage(const QString& title, std::span<const Line> facts, bool isSimulated)
    : m_title(isSimulated ? tr("%1 (simulated)").arg(title) : title)
    , m_body("<header>\n<h1>" + htmlElement("span", title) +
             (isSimulated ? htmlElement("span", tr("Simulated"), "badge") : QString()) + "</h1>\n")
{
    for (const auto& [text, style] : facts)
        addParagraph(text, style);
    m_body += "</header>\n<main>\n";
}

void HtmlPage::addHeading(const QString& text, int level)
{
    m_body += htmlElement('h' + QString::number(level), text) + '\n';
}

void HtmlPage::addParagraph(const QString& text, const char* style)
{
    if (!text.isEmpty())
        m_body += htmlElement("p", text, style) + '\n';
}

void HtmlPage::addTiles(std::span<const Tile> tiles)
{
    m_body += "<div class=\"tiles\">\n";
    for (const auto& [name, value, detail] : tiles) {
        m_body += "<div class=\"tile\">" + htmlElement("span", name) + htmlElement("strong", value) +
                  htmlElement("span", detail) + "</div>\n";
    }
    m_body += "</div>\n";
}

void HtmlPage::addTable(const Table& table)
{
    m_body += "<div class=\"card\"><table>\n<thead>";
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const bool hasStyle = row > 0 && row <= table.styles.size();
        m_body += hasStyle ? QString("<tr class=\"%1\">").arg(table.styles[row - 1]) : "<tr>";
        for (qsizetype column = 0; column < table.rows[row].size(); ++column)
            m_body +=
                htmlElement(row == 0 ? "th" : "td", table.rows[row][column], column < table.textColumns ? "text" : "");
        m_body += row == 0 ? "</tr></thead>\n<tbody>\n" : "</tr>\n";
    }
    m_body += "</tbody></table></div>\n";
}

void HtmlPage::addSheetTable(const ResultSheet& sheet)
{
    constexpr std::array styles{"", "noise", "better", "worse", "section"};
    Table table{sheet.cells()};
    for (const ResultSheet::Row& row : sheet.rows)
        table.styles.push_back(styles.at(static_cast<std::size_t>(row.tone)));
    addTable(table);
}

void HtmlPage::addFoldedTable(const QString& title, const Table& table)
{
    m_body += "<details>" + htmlElement("summary", title) + '\n';
    addTable(table);
    m_body += "</details>\n";
}

HtmlPage::Drawing HtmlPage::Drawing::of(const Session& session, const std::vector<Plot>& plots, TimeRange range,
                                        SeriesColours colours)
{
    QStringList titles;
    for (const Plot& plot : plots)
        titles << plot.title;
    return of("Plots: " + titles.join(", "),
              [&](const Theme& theme) { return drawPlotsAsSvg(session, {{}, plots, range, theme}, colours); });
}

HtmlPage::Drawing HtmlPage::Drawing::of(const QString& description, const std::function<SvgDrawing(const Theme&)>& draw)
{
    // Its text is laid out for this font, which the reader may lack.
    static const QRegularExpression notInFontName("[^A-Za-z0-9 ]");
    const QString font = QFontInfo(smallFont()).family().remove(notInFontName);
    QString html = QString("<figure style=\"--plot-font: '%1'\">\n").arg(font);
    for (const auto& [style, theme] : {std::pair("light", &Theme::light()), std::pair("dark", &Theme::dark())}) {
        const auto [svg, area] = draw(*theme);
        const QString box = QString("%1 %2 %3 %4").arg(area.x()).arg(area.y()).arg(area.width()).arg(area.height());
        html += QString(R"(<svg class="%1" viewBox="%2" role="img" aria-label="%3">)")
                    .arg(style, box, printable(description).toHtmlEscaped()) +
                contentOfSvg(svg) + "</svg>\n";
    }
    return {html + "</figure>\n"};
}

void HtmlPage::checkName(const QString& path)
{
    if (const QString ending = QFileInfo(path).suffix().toLower(); ending != "html" && ending != "htm")
        throw UsageError(tr("'%1' is to be a web page; end its name with .html.").arg(path));
}

void HtmlPage::save(const QString& path, Overwrite overwrite) const
{
    checkName(path);
    const QString page = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
)" + htmlElement("title", m_title) +
                         "\n<style>\n" + reportStyleSheet() + "</style>\n</head>\n<body>\n" + m_body + "</main>\n" +
                         htmlElement("footer", "Made with Countertop " COUNTERTOP_VERSION) + "\n</body>\n</html>\n";
    writeWholeFile(path, page.toUtf8(), overwrite);
}

} // namespace countertop
