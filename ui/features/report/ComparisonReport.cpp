#include "ui/features/report/ComparisonReport.h"

#include "models/compare/Differences.h"
#include "models/dashboard/Dashboard.h"
#include "models/session/Annotations.h"
#include "ui/charts/ChartGrid.h"
#include "ui/charts/FlameChart.h"

namespace countertop {

SeriesColours coloursOf(const Overlay& overlay)
{
    std::map<CounterId, QString> chosen;
    for (const Plot& plot : overlay.plots) {
        const Selection& sides = plot.lanes.front().counters;
        for (qsizetype side = 0; side < std::ssize(sides); ++side)
            chosen[overlay.session.catalogue()[sides[side]].id] = Dashboard::colourNames().at(side);
    }
    SeriesColours colours;
    colours.choose(chosen);
    return colours;
}

void addFindings(HtmlPage& page, const ResultSheet& sheet, std::span<const Budget::Outcome> budgets)
{
    page.addParagraph(sheet.answer, "answer");
    for (const Budget::Outcome& budget : budgets)
        page.addParagraph(budget.text, budget.isBroken ? "error" : "notes");
    for (const QString& warning : sheet.warnings)
        page.addParagraph(warning, "warning");
    page.addSheetTable(sheet);
    page.addParagraph(sheet.method, "footnote");
}

void addCharts(HtmlPage& page, const Ranking& ranking)
{
    page.addDrawing(HtmlPage::Drawing::of(HtmlPage::tr("Charts of the table's figures"), [&](const Theme& theme) {
        return SvgDrawing::of(pictureOf(ranking, theme, false));
    }));
}

void addFlameGraph(HtmlPage& page, const std::shared_ptr<const FlameGraph>& graph)
{
    page.addDrawing(HtmlPage::Drawing::of(
        HtmlPage::tr("Flame graph"), [&](const Theme& theme) { return SvgDrawing::of(pictureOf(graph, theme, {})); }));
    page.addParagraph(graph->caption(), "footnote");
}

HtmlPage rankingReport(const Ranking& ranking, std::span<const Budget::Outcome> budgets)
{
    const Ranking::Entry& best = ranking.entries().front();
    HtmlPage page(HtmlPage::tr("Ranking by %1").arg(best.figure.id),
                  std::array{HtmlPage::Line{describeCircumstances(*best.candidate.session)}}, ranking.isSimulated());
    addFindings(page, ranking.sheet(), budgets);
    addCharts(page, ranking);
    return page;
}

HtmlPage comparisonReport(const Comparison& comparison, const Overlay& overlay,
                          std::span<const Budget::Outcome> budgets)
{
    const QStringList& letters = comparison.letters();
    const std::array sessions{comparison.a().session, comparison.b().session};
    std::vector<HtmlPage::Line> facts;
    for (const int side : {0, 1}) {
        facts.push_back({letters[side] + ": " + comparison.sides()[side], side == 0 ? "side-a" : "side-b"});
        facts.push_back({describeCircumstances(*sessions.at(side))});
    }
    HtmlPage page(HtmlPage::tr("%1 compared with %2").arg(letters[1], letters[0]), facts,
                  overlay.session.catalogue().isSimulated());
    addFindings(page, comparison.sheet(), budgets);
    if (comparison.isOfGames())
        addCharts(page, Ranking({comparison.a(), comparison.b()}, {}));

    if (comparison.functions()) {
        page.addHeading(HtmlPage::tr("Functions"));
        addFlameGraph(page, std::make_shared<const FlameGraph>(comparison.functions()));
    }
    page.addHeading(HtmlPage::tr("Overlaid"));
    page.addParagraph(overlay.caption, "footnote");
    page.addDrawing(HtmlPage::Drawing::of(overlay.session, overlay.plots, overlay.session.range(), coloursOf(overlay)));

    const QStringList notes{notesOf(*sessions[0]), notesOf(*sessions[1])};
    for (const int side : {0, 1}) {
        if (!notes[side].isEmpty() && (side == 0 || notes[1] != notes[0])) {
            page.addHeading(HtmlPage::tr("Notes on %1").arg(letters[side]));
            page.addParagraph(notes[side], "notes");
        }
    }
    return page;
}

} // namespace countertop
