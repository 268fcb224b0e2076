#pragma once

#include "models/compare/ResultSheet.h"
#include "models/storage/PendingFile.h"
#include "models/view/PlotPlan.h"
#include "ui/common/SeriesColours.h"
#include "ui/timeline/Picture.h"

namespace countertop {

/// A page that needs no other file and no script, in the reader's light or dark theme. All that it is given is text;
/// a `style` is a class of resources/report.css.
class HtmlPage {
    Q_DECLARE_TR_FUNCTIONS(countertop::HtmlPage)

public:
    struct Line {
        QString text;
        const char* style = "";
    };

    struct Tile {
        QString name;
        QString value;
        QString detail;
    };

    struct Table {
        std::vector<QStringList> rows; ///< The heading first.
        qsizetype textColumns = 1;
        std::vector<const char*> styles; ///< Of the rows below the heading, if they have any.
    };

    /// Plots in both themes. Drawing a timeline takes the window's thread, which nothing else here does.
    struct Drawing {
        QString html;

        static Drawing of(const Session& session, const std::vector<Plot>& plots, TimeRange range,
                          SeriesColours colours);
        static Drawing of(const QString& description, const std::function<SvgDrawing(const Theme&)>& draw);
    };

    HtmlPage(const QString& title, std::span<const Line> facts, bool isSimulated);

    void addHeading(const QString& text, int level = 2);
    void addParagraph(const QString& text, const char* style);
    void addTiles(std::span<const Tile> tiles);
    void addTable(const Table& table);
    void addSheetTable(const ResultSheet& sheet);

    /// It opens on a click.
    void addFoldedTable(const QString& title, const Table& table);
    void addDrawing(const Drawing& drawing) { m_body += drawing.html; }

    /// Throws UsageError unless it is the name of a page.
    static void checkName(const QString& path);
    /// Throws Error.
    void save(const QString& path, Overwrite overwrite) const;

private:
    QString m_title;
    QString m_body;
};

} // namespace countertop
