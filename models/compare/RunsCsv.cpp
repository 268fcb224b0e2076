#include "models/compare/RunsCsv.h"

#include "models/base/Spreadsheet.h"
#include "models/compare/Comparison.h"
#include "models/compare/Energy.h"
#include "models/compare/OtherLoad.h"
#include "models/compare/SpanFigures.h"

#include <QLocale>

namespace countertop {
namespace {

std::vector<Figure> allFiguresOf(const Candidate& candidate, std::span<const CounterId> wanted)
{
    const Catalogue& catalogue = candidate.session->catalogue();
    const std::vector<CounterId> ids =
        wanted.empty() ? idsOf(catalogue, catalogue.all()) : std::vector(wanted.begin(), wanted.end());
    std::vector figures{Figure::durationOf(candidate)};
    for (const CounterIndex counter : countersOf(catalogue, ids))
        figures.push_back(Figure::of(candidate, counter));
    std::ranges::move(usageFiguresOf(candidate), std::back_inserter(figures));
    const std::vector<CounterId> energyParts = energyPartsOf({&candidate, 1}, ids);
    if (const std::optional<GameFigures> game = GameFigures::of(candidate, energyParts))
        std::ranges::move(game->all(), std::back_inserter(figures));
    const SpansOfRuns spans = SpansOfRuns::of(candidate, energyParts);
    for (const SpanFigures& span : spans.names)
        std::ranges::copy_if(span.figures, std::back_inserter(figures),
                             [](const Figure& one) { return one.overRuns.has_value(); });
    return figures;
}

QStringList parameterNamesOf(std::span<const Candidate> candidates)
{
    QStringList names;
    for (const Candidate& candidate : candidates)
        std::ranges::transform(candidate.parameters, std::back_inserter(names), &Parameter::name);
    names.removeDuplicates();
    return names;
}

} // namespace

QString runsAsCsv(std::span<const Candidate> candidates, std::span<const CounterId> ids)
{
    const QStringList names = parameterNamesOf(candidates);
    const bool isAnySimulated =
        std::ranges::any_of(candidates, [](const Candidate& one) { return one.session->catalogue().isSimulated(); });
    QString text = "command,run,";
    for (const QString& name : names)
        text += csvCell(name) + ',';
    text += isAnySimulated ? "id,unit,value,simulated\n" : "id,unit,value\n";

    for (const Candidate& candidate : candidates) {
        QString parameters;
        for (const QString& name : names)
            parameters += csvCell(candidate.valueOf(name)) + ',';
        const QString end =
            isAnySimulated ? QString(",%1\n").arg(candidate.session->catalogue().isSimulated() ? 1 : 0) : "\n";
        const std::vector<Figure> figures = allFiguresOf(candidate, ids);
        for (std::size_t run = 0; run < candidate.runs.size(); ++run) {
            const QString start = csvCell(candidate.label) + ',' + QString::number(run + 1) + ',' + parameters;
            for (const Figure& figure : figures) {
                const std::optional<double> value = figure.ofRuns[run];
                text += start + csvCell(figure.id) + ',' + csvCell(QString::fromStdString(symbol(figure.measure))) +
                        ',' + (value ? QString::number(*value, 'g', QLocale::FloatingPointShortest) : QString()) + end;
            }
        }
    }
    return text;
}

} // namespace countertop
