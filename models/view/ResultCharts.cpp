#include "models/view/ResultCharts.h"

namespace countertop {
namespace {

using RankedEntries = std::span<const Ranking::Entry>;

ChartValue chartValueOf(const Figure& figure)
{
    const SampleMean mean = figure.overRuns.value_or(SampleMean());
    return {mean.mean, mean.ci95.value_or(0), figure.format(figure.mean())};
}

/// What tells it from the others of its sweep, leaving one parameter aside.
QString distinctionOf(const Candidate& candidate, RankedEntries all, const QString& aside = {})
{
    if (candidate.parameters.empty())
        return candidate.label.simplified();
    const bool sharesPattern =
        std::ranges::all_of(all, [&](const Ranking::Entry& one) { return one.candidate.pattern == candidate.pattern; });
    if (!sharesPattern && aside.isEmpty())
        return candidate.label.simplified();
    QStringList parts(sharesPattern ? 0 : 1, candidate.pattern);
    for (const auto& [name, value] : candidate.parameters) {
        if (name != aside)
            parts << name + " = " + value;
    }
    const QString values = parts.join(", ");
    return (aside.isEmpty() && candidate.label.size() < values.size() ? candidate.label : values).simplified();
}

ResultChart frameRateChart(RankedEntries entries)
{
    BarChart chart;
    for (const Ranking::Entry& entry : entries) {
        const GameFigures game = entry.game.value_or(GameFigures());
        const Figure& energy = game.energyPerFrame;
        chart.rows.push_back(
            {entry.candidate.label.simplified(),
             {chartValueOf(game.averageFps), chartValueOf(game.onePercentLow), chartValueOf(game.tenthPercentLow)},
             energy.overRuns ? ResultChart::tr("%1 a frame").arg(energy.format(energy.mean())) : QString()});
    }
    std::ranges::stable_sort(chart.rows, std::greater(),
                             [](const BarChart::Row& row) { return row.bars.front().mean; });
    const GameFigures first = entries.front().game.value_or(GameFigures());
    return {ResultChart::tr("Frame rate"),
            ResultChart::tr("Higher is better"),
            {Unit::Count},
            {first.averageFps.name, first.onePercentLow.name, first.tenthPercentLow.name},
            chart};
}

ResultChart rankedBars(RankedEntries entries)
{
    const Figure& best = entries.front().figure;
    BarChart chart;
    for (const Ranking::Entry& entry : entries) {
        ChartValue bar = chartValueOf(entry.figure);
        if (bar.interval > 0)
            bar.text += " ± " + entry.figure.format(bar.interval);
        chart.rows.push_back({entry.candidate.label.simplified(), {bar}, {}, entry.isTiedWithBest.value_or(false)});
    }
    QString note = best.isFrameRate ? ResultChart::tr("Higher is better") : ResultChart::tr("Lower is better");
    if (entries.back().isTiedWithBest)
        note += " · " + ResultChart::tr("95 % intervals; pale bars are behind by more than noise");
    return {entries.front().titleOf(best), note, best.measure, {}, chart};
}

ResultChart eachRunChart(const Ranking::Entry& entry)
{
    const Figure& figure = entry.figure;
    PointChart chart{{{}}, ResultChart::tr("Run"), {Unit::Count}, {}};
    for (const std::optional<double>& value : figure.ofRuns) {
        if (value)
            chart.curves.front().push_back({{static_cast<double>(chart.steps.size())}, {*value}});
        chart.steps << QString::number(chart.steps.size() + 1);
    }
    return {entry.titleOf(figure), ResultChart::tr("Each run"), figure.measure, {}, chart};
}

ResultChart parameterChart(RankedEntries entries, const QString& parameter)
{
    std::vector<const Ranking::Entry*> swept;
    for (const Ranking::Entry& entry : entries)
        swept.push_back(&entry);
    std::ranges::stable_sort(swept, {}, [](const Ranking::Entry* one) { return one->candidate.command; });

    PointChart chart{.acrossTitle = parameter};
    for (const Ranking::Entry* entry : swept)
        chart.steps << entry->candidate.valueOf(parameter);
    chart.steps.removeDuplicates();

    QStringList series;
    for (const Ranking::Entry* entry : swept) {
        const QString name = distinctionOf(entry->candidate, entries, parameter);
        if (!series.contains(name))
            series << name;
        chart.curves.resize(series.size());
        const auto step = static_cast<double>(chart.steps.indexOf(entry->candidate.valueOf(parameter)));
        chart.curves[series.indexOf(name)].push_back({{step}, chartValueOf(entry->figure)});
    }
    const Figure& figure = entries.front().figure;
    return {ResultChart::tr("%1 against %2").arg(entries.front().titleOf(figure), parameter),
            {},
            figure.measure,
            series.size() > 1 ? series : QStringList(),
            chart};
}

ResultChart energyAgainstTime(RankedEntries entries)
{
    std::vector<PointChart::Point> points;
    for (const Ranking::Entry& entry : entries)
        points.push_back({chartValueOf(entry.duration), chartValueOf(entry.energy.value_or(Figure())),
                          distinctionOf(entry.candidate, entries), entry.isUnbeaten});
    std::ranges::sort(points, {}, [](const PointChart::Point& point) { return point.x.mean; });
    return {ResultChart::tr("Energy against time"),
            ResultChart::tr("Nothing beats the solid ones on both"),
            {Unit::Joule},
            {},
            PointChart{{points}, entries.front().duration.name, {Unit::Second}, {}}};
}

} // namespace

std::vector<ResultChart> chartsOf(const Ranking& ranking)
{
    const RankedEntries entries = ranking.entries();
    const Ranking::Entry& best = entries.front();
    std::vector<ResultChart> charts;
    if (std::ranges::all_of(entries, [](const Ranking::Entry& one) { return one.game.has_value(); }))
        charts.push_back(frameRateChart(entries));
    charts.push_back(entries.size() == 1 && best.candidate.runs.size() > 1 ? eachRunChart(best) : rankedBars(entries));

    const bool isOneSweep = std::all_of(entries.begin() + 1, entries.end(), [&](const Ranking::Entry& one) {
        return one.candidate.tookTurnsWith(best.candidate);
    });
    for (const Parameter& parameter : best.candidate.parameters) {
        if (isOneSweep && std::ranges::any_of(entries, [&](const Ranking::Entry& one) {
                return one.candidate.valueOf(parameter.name) != parameter.value;
            }))
            charts.push_back(parameterChart(entries, parameter.name));
    }
    if (entries.size() > 1 && best.energy && ranking.isOfWholeWork())
        charts.push_back(energyAgainstTime(entries));
    return charts;
}

} // namespace countertop
