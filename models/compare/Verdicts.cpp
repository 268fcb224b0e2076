#include "models/compare/Verdicts.h"

#include "models/base/Markdown.h"
#include "models/base/TextTable.h"
#include "models/compare/Rivals.h"

namespace countertop {

Verdicts::Verdicts(std::vector<Candidate> candidates, const std::vector<CounterId>& ids, MinorFigures minor,
                   const QString& by)
    : m_comparisons(candidates.size() == 2 ? std::vector{compareAmongRivals(candidates[0], candidates[1], ids, minor)}
                                           : compareWithFirst(candidates, ids, minor))
    , m_outcomes(m_comparisons.size())
{
    if (candidates.size() >= fewestToRank || !by.isEmpty())
        m_ranking.emplace(std::move(candidates), by, ids);
}

Verdicts::Verdicts(Comparison pair)
    : m_comparisons{std::move(pair)}
    , m_outcomes(1)
{
}

void Verdicts::judge(std::span<const Budget> budgets)
{
    for (std::size_t i = 0; i < m_comparisons.size(); ++i)
        m_outcomes[i] = judgeAll(budgets, m_comparisons[i]);
}

std::vector<Budget::Outcome> Verdicts::outcomes() const
{
    std::vector<Budget::Outcome> all;
    for (std::size_t i = 0; i < m_comparisons.size(); ++i) {
        for (Budget::Outcome outcome : m_outcomes[i]) {
            if (m_ranking)
                outcome.text =
                    tr("%1 against %2. %3").arg(m_comparisons[i].b().label, m_comparisons[i].a().label, outcome.text);
            all.push_back(outcome);
        }
    }
    return all;
}

ResultSheet Verdicts::sheet() const
{
    return m_ranking ? m_ranking->sheet() : m_comparisons.front().sheet();
}

QString Verdicts::text() const
{
    QString text = sheet().text();
    for (const Budget::Outcome& budget : outcomes())
        text += printable(budget.text) + '\n';
    return text;
}

QString Verdicts::markdown() const
{
    const ResultSheet shown = sheet();
    QString text = markdownText(shown.answer) + "\n\n";
    if (const Comparison& pair = m_comparisons.front(); !m_ranking) {
        for (const qsizetype side : {0, 1})
            text += "- **" + pair.letters()[side] + ":** " + markdownText(pair.sides()[side]) + '\n';
        text += '\n';
    }
    text += shown.tableAsMarkdown();
    for (const Budget::Outcome& budget : outcomes()) {
        const QString stress = budget.isBroken ? "**" : "";
        text += '\n' + stress + markdownText(budget.text) + stress + '\n';
    }
    return text + markdownWarnings(shown.warnings);
}

QJsonArray Verdicts::json() const
{
    QJsonArray all;
    for (std::size_t i = 0; i < m_comparisons.size(); ++i) {
        QJsonArray outcomes;
        for (const Budget::Outcome& budget : m_outcomes[i])
            outcomes.append(budget.json());
        QJsonObject json = m_comparisons[i].json();
        json["budgets"] = outcomes;
        all.append(json);
    }
    return all;
}

} // namespace countertop
