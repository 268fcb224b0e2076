#include "models/analysis/MachineJson.h"
#include "models/compare/Comparison.h"

#include <QJsonArray>

namespace countertop {
namespace {

QJsonObject changeJson(const Change& change)
{
    const std::optional<WelchTest> test = change.test();
    const auto intervalOf = [](const Figure& figure) { return figure.overRuns.value_or(SampleMean()).ci95; };
    return {{"id", change.a.id},
            {"unit", QString::fromStdString(symbol(change.a.measure))},
            {"scope", change.a.scopeName()},
            {"a", jsonNumber(change.a.mean())},
            {"b", jsonNumber(change.b.mean())},
            {"a_ci95", jsonNumber(intervalOf(change.a))},
            {"b_ci95", jsonNumber(intervalOf(change.b))},
            {"a_mean", jsonNumber(change.a.plottedMean)},
            {"b_mean", jsonNumber(change.b.plottedMean)},
            {"mean_change_percent", jsonNumber(change.meanPercent())},
            {"change_percent", jsonNumber(change.percent())},
            {"change_ci95_percent", jsonNumber(change.percentInterval())},
            {"p_value", test ? jsonNumber(test->p) : QJsonValue()},
            {"significant", test ? QJsonValue(test->isSignificant()) : QJsonValue()}};
}

QJsonObject spanJson(const SpanChange& span)
{
    QJsonArray figures;
    for (std::uint8_t kind = 0; kind < SpanFigures::KindCount; ++kind) {
        if (const Change change = span.changeOf(static_cast<SpanFigures::Kind>(kind)); change.isKnown())
            figures.append(changeJson(change));
    }
    const Change main = span.changeOf(span.main);
    QJsonObject json = changeJson(main);
    json["name"] = span.a.name;
    json["coarse"] = main.a.isEstimate || main.b.isEstimate;
    json["figures"] = figures;
    return json;
}

QJsonArray functionsJson(const FunctionFigures& functions)
{
    QJsonArray rows;
    for (const FunctionFigures::Row& row : functions.rows()) {
        QJsonArray figures;
        for (const Change& change : row.changes) {
            if (change.isKnown())
                figures.append(changeJson(change));
        }
        QJsonObject json = functions.named(changeJson(row.changes.at(functions.selfKind())), row);
        json["figures"] = figures;
        rows.append(json);
    }
    return rows;
}

QJsonObject candidateJson(const Candidate& candidate)
{
    QJsonObject json = machinesJson(candidate.session->catalogue());
    json["label"] = candidate.label;
    json["runs"] = static_cast<qint64>(candidate.runs.size());
    return json;
}

} // namespace

QJsonObject Comparison::json() const
{
    QJsonArray counters;
    for (const Change& change : m_changes)
        counters.append(changeJson(change));
    QJsonObject json{{"a", candidateJson(m_a)},
                     {"b", candidateJson(m_b)},
                     {"simulated", m_a.session->catalogue().isSimulated() || m_b.session->catalogue().isSimulated()},
                     {"duration", changeJson(m_duration)},
                     {"counters", counters},
                     {"warnings", QJsonArray::fromStringList(warnings())}};
    QJsonArray spans;
    std::ranges::transform(m_spans, std::back_inserter(spans), &spanJson);
    if (!spans.isEmpty())
        json["spans"] = spans;
    if (m_functions)
        json["functions"] = functionsJson(*m_functions);
    if (m_games)
        json["frames"] = QJsonObject{{"a", m_games->first.json}, {"b", m_games->second.json}};
    return json;
}

} // namespace countertop
