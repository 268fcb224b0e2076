#include "models/analysis/ComparisonText.h"

#include "models/base/Markdown.h"
#include "models/base/TextTable.h"

#include <QJsonArray>

namespace countertop {

QString comparisonText(const Comparison& comparison, std::span<const Budget::Outcome> budgets)
{
    QString text;
    for (const qsizetype side : {0, 1})
        text += comparison.letters()[side] + ": " + printable(comparison.sides()[side]) + '\n';
    return text + '\n' + comparisonFindings(comparison, budgets);
}

QString comparisonFindings(const Comparison& comparison, std::span<const Budget::Outcome> budgets)
{
    QString text = formatTable(comparison.table(), 1) + '\n' + printable(comparison.answer()) + '\n';
    for (const Budget::Outcome& budget : budgets)
        text += printable(budget.text) + '\n';
    return text;
}

QString comparisonMarkdown(const Comparison& comparison, std::span<const Budget::Outcome> budgets)
{
    QString text = markdownText(comparison.answer()) + "\n\n";
    for (const qsizetype side : {0, 1})
        text += "- **" + comparison.letters()[side] + ":** " + markdownText(comparison.sides()[side]) + '\n';

    const std::vector<Change> changes = comparison.shownChanges();
    text += '\n' + markdownTable(comparison.table(), [&](std::size_t row, qsizetype column) {
                return row > 0 && column == Comparison::changeColumn && changes[row - 1].isSignificant();
            });
    for (const Budget::Outcome& budget : budgets) {
        const QString stress = budget.isBroken ? "**" : "";
        text += '\n' + stress + markdownText(budget.text) + stress + '\n';
    }
    return text + markdownWarnings(comparison.warnings());
}

QJsonObject comparisonJson(const Comparison& comparison, std::span<const Budget::Outcome> budgets)
{
    QJsonArray outcomes;
    for (const Budget::Outcome& budget : budgets)
        outcomes.append(budget.json());
    QJsonObject json = comparison.json();
    json["budgets"] = outcomes;
    return json;
}

} // namespace countertop
