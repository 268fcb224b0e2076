#include "ui/features/report/ComparisonReport.h"

#include "models/analysis/Differences.h"
#include "models/dashboard/Dashboard.h"
#include "models/session/Annotations.h"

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

void addFindings(HtmlPage& page, const Comparison& comparison, std::span<const Budget::Outcome> budgets)
{
    constexpr std::array verdictStyles{"", "noise", "lower", "higher"};
    page.addParagraph(comparison.answer(), "answer");
    for (const Budget::Outcome& budget : budgets)
        page.addParagraph(budget.text, budget.isBroken ? "error" : "notes");
    for (const QString& warning : comparison.warnings())
        page.addParagraph(warning, "warning");

    HtmlPage::Table table{comparison.table()};
    for (const Change& change : comparison.shownChanges())
        table.styles.push_back(verdictStyles.at(static_cast<std::size_t>(change.verdict())));
    page.addTable(table);
    page.addParagraph(comparison.method(), "footnote");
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
    addFindings(page, comparison, budgets);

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
