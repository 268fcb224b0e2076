#include "models/analysis/RunSummary.h"

#include "models/base/Quantity.h"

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
    return figure.overRuns->mean - *idle * (figure.isTotal ? secondsPerRun : 1);
}

RunSummary::RunSummary(const Candidate& candidate, bool hasRivals, const Selection& counters, MinorFigures minor)
    : m_label(candidate.label)
    , m_title((hasRivals ? letterOf(candidate.command) + ": " : QString()) + candidate.description())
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
        m_rows.push_back({Figure::of(candidate, index), counter.plotted(),
                          candidate.idle && hasIdle ? session.tally(index, *candidate.idle).mean() : std::nullopt});
    }
}

std::vector<QStringList> RunSummary::table() const
{
    QStringList heading{tr("Counter"), m_runCount > 1 ? tr("Mean") : tr("Result")};
    if (m_runCount > 1)
        heading << tr("95 % interval") << tr("Min") << tr("Max");
    heading << tr("Rate");
    if (m_hasIdle)
        heading << tr("Idle") << tr("Above idle");

    std::vector<QStringList> table{heading};
    for (const Row& row : m_rows) {
        if (isShown(row))
            table.push_back(cellsOf(row));
    }
    return table;
}

QStringList RunSummary::cellsOf(const Row& row) const
{
    const Figure& figure = row.figure;
    QStringList cells{figure.id, figure.format(figure.mean())};
    if (m_runCount > 1) {
        const SampleMean all = figure.overRuns.value_or(SampleMean());
        cells << (all.ci95 ? "± " + formatValue(all.ci95, figure.measure) : QString());
        for (const double extreme : {all.min, all.max})
            cells << (figure.overRuns ? figure.format(extreme) : QString());
    }
    cells << (row.rate() ? formatValue(row.rate(), row.plotted) : QString());
    if (m_hasIdle) {
        cells << (row.idle ? formatValue(row.idle, row.plotted) : QString());
        cells << (row.idle ? figure.format(row.aboveIdle()) : QString());
    }
    return cells;
}

QJsonObject RunSummary::json() const
{
    QJsonArray counters;
    for (const Row& row : std::span(m_rows).subspan(1))
        counters.append(jsonOf(row));
    return {{"command", m_label}, {"duration", jsonOf(m_rows.front())}, {"counters", counters}};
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
    QStringList warnings;
    for (const Row& row : m_rows) {
        if (const QString gaps = row.figure.gapWarning(); isShown(row) && !gaps.isEmpty())
            warnings << gaps;
    }
    return warnings + outlierWarnings();
}

QStringList RunSummary::outlierWarnings() const
{
    constexpr qsizetype mostListed = 3;
    std::map<std::size_t, QString> evidenceOfRun;
    for (const Row& row : m_rows) {
        const Figure& figure = row.figure;
        // The whole machine's events jump about in any run, so only those that were asked for count.
        if (&row != &m_rows.front() && !figure.isEnergy() && (m_minor == MinorFigures::Omit || figure.isMinor))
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
