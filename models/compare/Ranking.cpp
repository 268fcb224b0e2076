#include "models/compare/Ranking.h"

#include "models/base/Wording.h"
#include "models/compare/Comparison.h"
#include "models/compare/Differences.h"
#include "models/compare/Energy.h"
#include "models/compare/SpanFigures.h"
#include "models/dashboard/CounterOrder.h"
#include "models/session/Ending.h"

namespace countertop {
namespace {

std::vector<Figure> figuresBesideCounters(const Ranking::Entry& entry)
{
    std::vector<Figure> figures = entry.game ? entry.game->all() : std::vector<Figure>();
    if (entry.energy)
        figures.push_back(*entry.energy);
    figures.push_back(entry.duration);
    std::ranges::move(usageFiguresOf(entry.candidate), std::back_inserter(figures));
    return figures;
}

/// It has no values if there is none of that id.
Figure figureNamed(const Ranking::Entry& entry, const QString& id)
{
    const Catalogue& catalogue = entry.candidate.session->catalogue();
    if (const std::optional<CounterIndex> counter = catalogue.find(CounterId(id.toStdString())))
        return Figure::of(entry.candidate, *counter);
    const std::vector<Figure> figures = figuresBesideCounters(entry);
    const auto found = std::ranges::find(figures, id, &Figure::id);
    return found != figures.end() ? *found : Figure();
}

} // namespace

Ranking::Ranking(std::vector<Candidate> candidates, const QString& by, std::vector<CounterId> ids)
    : m_ids(std::move(ids))
{
    const Candidate first = candidates.at(0);
    const Catalogue& catalogue = first.session->catalogue();
    if (m_ids.empty())
        m_ids = idsOf(catalogue, inDashboardOrder(catalogue, catalogue.all()));
    m_isOfOneRun = std::all_of(candidates.begin() + 1, candidates.end(),
                               [&](const Candidate& one) { return one.tookTurnsWith(first); });

    // What gave up early would be the best.
    std::erase_if(candidates, [this](const Candidate& one) {
        const Ending ending = Ending::of(*one.session);
        const bool hasFailed = one.isWholeSession && (ending.status.value_or(0) != 0 || ending.wasStopped);
        if (hasFailed)
            warn(one, tr("It is left out. %1").arg(ending.flaw()));
        return hasFailed;
    });
    if (candidates.empty())
        throw Error(tr("No command got to its end, so there is nothing to rank; measure them again."));

    m_isOfWholeWork = std::ranges::all_of(candidates, &Candidate::isWholeWork);
    const std::vector<CounterId> energyParts = energyPartsOf(candidates, m_ids);
    for (Candidate& candidate : candidates)
        enter(std::move(candidate), by, energyParts);
    if (by.isEmpty())
        chooseUsualFigure();
    leaveOutIncomparable(by);

    for (Entry& entry : m_entries)
        entry.figure = m_isOfWholeWork ? entry.figure : entry.figure.asMean();
    std::ranges::stable_sort(m_entries, {}, [](const Entry& entry) {
        return (entry.figure.isFrameRate ? -1 : 1) * entry.figure.mean().value_or(0);
    });
    findTies();
    findUnbeaten();
    warnOfCircumstances();
}

void Ranking::enter(Candidate candidate, const QString& by, std::span<const CounterId> energyParts)
{
    Entry& entry = m_entries.emplace_back(Entry{std::move(candidate)});
    entry.duration = Figure::durationOf(entry.candidate);
    entry.energy = energyOf(entry.candidate, energyParts);
    entry.game = GameFigures::of(entry.candidate, energyParts);
    if (!by.isEmpty())
        entry.figure = figureNamed(entry, by);
    for (const SpanFigures& span : by.startsWith(SpanFigures::idPrefix)
                                       ? SpansOfRuns::of(entry.candidate, energyParts).names
                                       : std::vector<SpanFigures>()) {
        if (const auto kind = span.kindNamed(by, span.mainKind(m_isOfWholeWork)))
            entry.figure = span.figures.at(*kind);
    }
}

void Ranking::chooseUsualFigure()
{
    const bool areGames = std::ranges::all_of(m_entries, [](const Entry& one) { return one.game.has_value(); });
    const bool haveFrameEnergy =
        std::ranges::all_of(m_entries, [](const Entry& one) { return one.game && one.game->energyPerFrame.overRuns; });
    for (Entry& entry : m_entries) {
        if (areGames && entry.game)
            entry.figure = haveFrameEnergy ? entry.game->energyPerFrame : entry.game->averageFps;
        else
            entry.figure = entry.energy.value_or(entry.duration);
    }
}

void Ranking::leaveOutIncomparable(const QString& by)
{
    const auto known =
        std::ranges::find_if(m_entries, [](const Entry& one) { return one.figure.overRuns.has_value(); });
    if (known == m_entries.end()) {
        const Catalogue& catalogue = m_entries.front().candidate.session->catalogue();
        if (isFigureId(by) || catalogue.find(CounterId(by.toStdString())))
            throw Error(tr("None of these has a value of %1; rank them by something else.").arg(by));
        throw UsageError(noSuchCounter(catalogue, by.toStdString()));
    }
    const Figure model = known->figure;
    std::erase_if(m_entries, [&](const Entry& entry) {
        const Figure& figure = entry.figure;
        if (!figure.overRuns)
            warn(entry.candidate, tr("It is left out, since it has no value of %1.").arg(model.id));
        else if (figure.measure != model.measure || figure.scope != model.scope)
            warn(entry.candidate, tr("It is left out, since its %1 has another unit or scope.").arg(model.id));
        else
            return false;
        return true;
    });
}

void Ranking::findTies()
{
    std::vector<OtherLoad> loads;
    for (const Entry& entry : m_entries) {
        if (!m_isOfOneRun && entry.figure.scope == Figure::Scope::Machine)
            loads.emplace_back(entry.candidate);
    }
    const auto busiest = std::ranges::max_element(loads, {}, &OtherLoad::cpus);
    const auto quieter = std::ranges::find_if(loads, [&](const OtherLoad& one) { return one.differsFrom(*busiest); });
    m_isDisturbed = quieter != loads.end();
    if (m_isDisturbed) {
        m_warnings.prepend(busiest->contrastWith(*quieter, m_entries[busiest - loads.begin()].candidate.label,
                                                 m_entries[quieter - loads.begin()].candidate.label));
    }

    // The best is known only afterwards, so chance has had every pair to choose from.
    const std::size_t count = m_entries.size();
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> placeOfTest;
    std::vector<double> pValues;
    for (std::size_t better = 0; better < count && !m_isDisturbed; ++better) {
        for (std::size_t worse = better + 1; worse < count; ++worse) {
            if (const auto test = welchTest(m_entries[better].figure.overRuns.value_or(SampleMean()),
                                            m_entries[worse].figure.overRuns.value_or(SampleMean()))) {
                placeOfTest[{better, worse}] = pValues.size();
                pValues.push_back(test->p);
            }
        }
    }
    pValues = correctedForMany(pValues);
    const auto areTied = [&](std::size_t better, std::size_t worse) -> std::optional<bool> {
        const auto test = placeOfTest.find({better, worse});
        return test != placeOfTest.end() ? std::optional(!WelchTest{pValues[test->second]}.isSignificant())
                                         : std::nullopt;
    };

    m_entries.front().isTiedWithBest = true;
    for (std::size_t entry = 1, leader = 0; entry < count; ++entry) {
        m_entries[entry].isTiedWithBest = areTied(0, entry);
        leader = areTied(leader, entry).value_or(false) ? leader : entry;
        m_entries[entry].place = leader + 1;
    }
}

void Ranking::findUnbeaten()
{
    const auto costOf = [](const Entry& entry) {
        return std::pair(entry.duration.mean(), entry.energy ? entry.energy->mean() : std::nullopt);
    };
    for (Entry& entry : m_entries) {
        entry.isUnbeaten = std::ranges::none_of(m_entries, [&, own = costOf(entry)](const Entry& other) {
            const auto cost = costOf(other);
            return cost.first <= own.first && cost.second <= own.second && cost != own;
        });
    }
}

void Ranking::warn(const Candidate& candidate, const QString& text)
{
    m_warnings << candidate.label.simplified() + ": " + text;
}

void Ranking::warnOfCircumstances()
{
    const Entry& best = m_entries.front();
    std::vector<NamedWarnings> all;
    all.reserve(m_entries.size());
    for (const Entry& entry : m_entries) {
        all.push_back({m_isOfOneRun ? letterOf(entry.candidate.command) : entry.candidate.label.simplified(),
                       differencesBetween(best.candidate.session->catalogue(), entry.candidate.session->catalogue())
                           << entry.figure.gapWarning()
                           << Comparison::warningsOnRuns(entry.candidate, m_ids, MinorFigures::Omit)});
    }
    m_warnings << joinWarnings(all);

    const auto [shortest, longest] =
        std::ranges::minmax_element(m_entries, {}, [](const Entry& one) { return one.duration.mean(); });
    if (best.candidate.isNamedRange && best.figure.isTotal &&
        longest->duration.mean() > 1.01 * shortest->duration.mean().value_or(0))
        m_warnings << tr("Their lengths differ, and totals grow with length.");
}

bool Ranking::isSimulated() const
{
    return std::ranges::any_of(m_entries,
                               [](const Entry& one) { return one.candidate.session->catalogue().isSimulated(); });
}

std::vector<Figure> Ranking::choices() const
{
    const Entry& best = m_entries.front();
    std::vector<Figure> figures = figuresBesideCounters(best);
    for (const CounterIndex counter : countersOf(best.candidate.session->catalogue(), m_ids)) {
        const Figure figure = Figure::of(best.candidate, counter);
        if (figure.overRuns && !figure.isMinor && std::ranges::count(figures, figure.id, &Figure::id) == 0)
            figures.push_back(figure);
    }
    for (Figure& figure : figures)
        figure = m_isOfWholeWork ? figure : figure.asMean();
    return figures;
}

QJsonArray Ranking::json() const
{
    QJsonArray list;
    for (const Entry& entry : m_entries) {
        const std::optional<double> percent = Change{m_entries.front().figure, entry.figure}.percent();
        list.append(
            QJsonObject{{"label", entry.candidate.label},
                        {"id", entry.figure.id},
                        {"unit", QString::fromStdString(symbol(entry.figure.measure))},
                        {"value", jsonNumber(entry.figure.mean())},
                        {"ci95", jsonNumber(entry.figure.overRuns.value_or(SampleMean()).ci95)},
                        {"ratio", percent ? jsonNumber(1 + *percent / 100) : QJsonValue()},
                        {"place", static_cast<qint64>(entry.place)},
                        {"tied_with_best", entry.isTiedWithBest ? QJsonValue(*entry.isTiedWithBest) : QJsonValue()}});
    }
    return list;
}

} // namespace countertop
