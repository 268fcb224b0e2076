#include "models/compare/RunSummary.h"

#include "models/base/Quantity.h"
#include "models/base/TextTable.h"
#include "models/compare/Comparison.h"
#include "models/compare/Energy.h"
#include "models/compare/OtherLoad.h"

#include <QJsonArray>

namespace countertop {

std::optional<double> RunSummary::Row::rate() const
{
    return figure.isTotal ? figure.plottedMean : std::nullopt;
}

std::optional<double> RunSummary::Row::aboveIdle() const
{
    if (!idle || !figure.overRuns)
        return std::nullopt;
    const double secondsPerRun = toSeconds(figure.covered) / static_cast<double>(figure.overRuns->count);
    return differenceOf(*idle * (figure.isTotal ? secondsPerRun : 1), figure.overRuns->mean);
}

RunSummary::RunSummary(const Candidate& candidate, bool hasRivals, const Selection& counters, MinorFigures minor)
    : m_label(candidate.label)
    , m_title((hasRivals ? letterOf(candidate.command) + ": " : QString()) + candidate.description())
    , m_parameters(candidate.parameters)
    , m_runCount(candidate.runs.size())
    , m_hasIdle(candidate.idle.has_value())
    , m_minor(minor)
    , m_rows{{Figure::durationOf(candidate)}}
{
    const Session& session = *candidate.session;
    for (const CounterIndex index : counters) {
        const Counter& counter = session.catalogue()[index];
        // A ratio less its idle value means nothing.
        const bool hasIdle = !counter.limitOf && (!counter.derivation || counter.total());
        m_rows.push_back({Figure::of(candidate, index),
                          candidate.idle && hasIdle ? session.tally(index, *candidate.idle).mean() : std::nullopt});
    }
    for (Figure& figure : usageFiguresOf(candidate))
        m_rows.push_back({std::move(figure), {}});
    checkBaseline();
    if (session.spans())
        m_spans = SpansOfRuns::of(candidate, energyPartsOf({&candidate, 1}, idsOf(session.catalogue(), counters)));
    m_functions = FunctionFigures::of({&candidate, 1});
}

/// The CPUs are watched while it is measured, but a busy GPU or a charging battery shows only here.
void RunSummary::checkBaseline()
{
    constexpr double mostOfRuns = 1.05;
    const auto contradicted = std::ranges::find_if(m_rows, [](const Row& row) {
        return row.figure.isEnergy() && !row.figure.isMinor && row.figure.id.startsWith("power/") && row.rate() > 0 &&
               row.idle > mostOfRuns * row.rate().value_or(0);
    });
    if (contradicted == m_rows.end())
        return;
    m_baselineFlaw = tr("The baseline is left out, since the machine was not idle: %1 was %2 then, and %3 in the runs. "
                        "Measure again after a --cool-down.")
                         .arg(contradicted->figure.id, formatValue(contradicted->idle, {Unit::Watt}),
                              formatValue(contradicted->rate(), {Unit::Watt}));
    for (Row& row : m_rows)
        row.idle.reset();
}

ResultSheet RunSummary::sheet() const
{
    QStringList heading{tr("Counter"), m_runCount > 1 ? tr("Mean") : tr("Result")};
    if (m_runCount > 1)
        heading << tr("95 % interval") << tr("Min") << tr("Max");
    heading << tr("Rate");
    if (m_hasIdle)
        heading << tr("Idle") << tr("Above idle");

    ResultSheet sheet{m_title, warnings(), heading};
    for (const Row& row : m_rows) {
        if (isShown(row))
            sheet.rows.push_back({cellsOf(row), {}, row.figure.title(), row.figure.scope == Figure::Scope::Command});
    }
    sheet.separateScopes();
    if (!m_spans.names.empty())
        sheet.rows.push_back({{ResultSheet::tr("Of spans:")}, ResultSheet::Tone::Section});
    for (const SpanFigures& span :
         std::span(m_spans.names).first(std::min(m_spans.names.size(), SpanFigures::mostShown))) {
        const Figure& figure = span.figures.at(span.mainKind(true));
        sheet.rows.push_back({cellsOf({figure}), {}, figure.title()});
    }
    if (!m_functions)
        return sheet;
    sheet.rows.push_back({{ResultSheet::tr("Of functions, without their callees:")}, ResultSheet::Tone::Section});
    for (const FunctionFigures::Row& function : m_functions->shownRows()) {
        const Figure& figure = function.changes.at(m_functions->selfKind()).a;
        sheet.rows.emplace_back(ResultSheet::Row{cellsOf({figure}), {}, figure.title()}).cells.first() =
            m_functions->shortTitleOf(function);
    }
    return sheet;
}

QStringList RunSummary::cellsOf(const Row& row) const
{
    const Figure& figure = row.figure;
    QStringList cells{printable(figure.id), figure.format(figure.mean())};
    if (m_runCount > 1) {
        const SampleMean all = figure.overRuns.value_or(SampleMean());
        cells << (all.ci95 ? "± " + formatValue(all.ci95, figure.measure) : QString());
        for (const double extreme : {all.min, all.max})
            cells << (figure.overRuns ? figure.format(extreme) : QString());
    }
    cells << (row.rate() ? formatValue(row.rate(), figure.plotted) : QString());
    if (m_hasIdle) {
        cells << (row.idle ? formatValue(row.idle, figure.plotted) : QString());
        cells << (row.idle ? figure.format(row.aboveIdle()) : QString());
    }
    return cells;
}

QJsonObject RunSummary::json() const
{
    QJsonArray counters;
    for (const Row& row : std::span(m_rows).subspan(1))
        counters.append(jsonOf(row));
    QJsonObject parameters;
    for (const auto& [name, value] : m_parameters)
        parameters[name] = value;
    QJsonObject json{
        {"command", m_label}, {"parameters", parameters}, {"duration", jsonOf(m_rows.front())}, {"counters", counters}};
    QJsonArray spans;
    for (const SpanFigures& span : m_spans.names) {
        QJsonArray figures;
        for (const Figure& figure : span.figures) {
            if (figure.overRuns)
                figures.append(jsonOf({figure}));
        }
        const Figure& main = span.figures.at(span.mainKind(true));
        QJsonObject row = jsonOf({main});
        row["name"] = span.name;
        row["coarse"] = main.isEstimate;
        row["figures"] = figures;
        spans.append(row);
    }
    if (!spans.isEmpty())
        json["spans"] = spans;
    if (m_functions)
        json["functions"] = rowsAsJson(*m_functions);
    return json;
}

QJsonArray RunSummary::rowsAsJson(const FunctionFigures& functions) const
{
    QJsonArray rows;
    for (const FunctionFigures::Row& function : functions.rows()) {
        QJsonArray figures;
        for (const Change& change : function.changes) {
            if (change.a.overRuns)
                figures.append(jsonOf(Row{change.a}));
        }
        QJsonObject row = functions.named(jsonOf(Row{function.changes.at(functions.selfKind()).a}), function);
        row["figures"] = figures;
        rows.append(row);
    }
    return rows;
}

QJsonObject RunSummary::jsonOf(const Row& row) const
{
    const Figure& figure = row.figure;
    const SampleMean all = figure.overRuns.value_or(SampleMean());
    QJsonArray values;
    for (const std::optional<double>& value : figure.ofRuns)
        values.append(jsonNumber(value));
    QJsonObject json{{"id", figure.id},
                     {"unit", QString::fromStdString(symbol(figure.measure))},
                     {"scope", figure.scopeName()},
                     {"mean", jsonNumber(figure.mean())},
                     {"stddev", jsonNumber(all.stddev)},
                     {"ci95", jsonNumber(all.ci95)},
                     {"values", values},
                     {"coverage", figure.coverage()}};
    if (m_hasIdle && &row != &m_rows.front()) {
        json["idle"] = jsonNumber(row.idle);
        json["above_idle"] = jsonNumber(row.aboveIdle());
    }
    return json;
}

QStringList RunSummary::warnings() const
{
    QStringList warnings(m_baselineFlaw.isEmpty() ? 0 : 1, m_baselineFlaw);
    for (const Row& row : m_rows) {
        if (const QString gaps = row.figure.gapWarning(); isShown(row) && !gaps.isEmpty())
            warnings << gaps;
    }
    return warnings + m_spans.warnings + (m_functions ? m_functions->warningsOf(0) : QStringList()) + outlierWarnings();
}

QStringList RunSummary::outlierWarnings() const
{
    constexpr qsizetype mostListed = 3;
    std::map<std::size_t, QString> evidenceOfRun;
    for (const Row& row : m_rows) {
        const Figure& figure = row.figure;
        // The whole machine's events jump about in any run, so only those that were asked for count.
        if (&row != &m_rows.front() && !figure.isEnergy() &&
            (m_minor == MinorFigures::Omit || figure.isMinor || !figure.isOfCounter))
            continue;
        std::vector<double> values;
        std::vector<std::size_t> runs;
        for (std::size_t run = 0; run < figure.ofRuns.size(); ++run) {
            if (const std::optional<double> value = figure.ofRuns[run]) {
                values.push_back(*value);
                runs.push_back(run);
            }
        }
        for (const std::size_t place : outliersOf(values)) {
            evidenceOfRun.try_emplace(
                runs[place], tr("%1 is %2, and the median %3")
                                 .arg(figure.id, figure.format(values[place]), figure.format(medianOf(values))));
        }
    }

    QStringList warnings;
    for (const auto& [run, evidence] : evidenceOfRun) {
        if (warnings.size() == mostListed)
            return warnings << tr("%1 of %2 runs are outliers in all.").arg(evidenceOfRun.size()).arg(m_runCount);
        warnings << tr("Run %1 is an outlier: %2. %3")
                        .arg(QString::number(run + 1), evidence,
                             run == 0 ? tr("If it had to fill caches, add --warmup.")
                                      : tr("Something else may have been running."));
    }
    return warnings;
}

} // namespace countertop
