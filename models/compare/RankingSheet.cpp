#include "models/compare/Change.h"
#include "models/compare/Comparison.h"
#include "models/compare/Ranking.h"
#include "models/compare/RunSummary.h"

namespace countertop {

namespace {

QString praiseOf(const Figure& figure, const QString& label)
{
    const QString value = figure.format(figure.mean());
    if (figure.id == Figure::durationId)
        return Ranking::tr("%1 is the fastest: %2.").arg(label, value);
    if (figure.id.startsWith(GameFigures::idPrefix) && figure.measure.unit == Unit::Joule)
        return Ranking::tr("%1 takes the least energy per frame: %2.").arg(label, value);
    if (figure.isEnergy())
        return Ranking::tr("%1 takes the least energy (%2): %3.").arg(label, figure.id, value);
    return (figure.isFrameRate ? Ranking::tr("%1 has the highest %2: %3.") : Ranking::tr("%1 has the lowest %2: %3."))
        .arg(label, figure.id, value);
}

} // namespace

QString Ranking::Entry::titleOf(const Figure& own) const
{
    if (!energy || own.id != energy->id)
        return own.title();
    return own.isTotal ? tr("Energy") : tr("Mean power");
}

QString Ranking::answer() const
{
    const Entry& best = m_entries.front();
    const Figure& figure = best.figure;
    const QString label = best.candidate.label.simplified();
    const QString value = figure.format(figure.mean());
    if (const std::optional<double> interval = figure.overRuns.value_or(SampleMean()).ci95; m_entries.size() == 1)
        return tr("%1: %2 is %3.").arg(label, figure.id, interval ? value + " ± " + figure.format(interval) : value);
    if (m_isDisturbed)
        return tr("There is no verdict on %1, since other programs were busier during some than during others.")
            .arg(figure.id);

    const QString finding = praiseOf(figure, label) + ' ';

    const auto tied = std::ranges::count(m_entries, true, &Entry::isTiedWithBest) - 1;
    if (tied + 1 == std::ssize(m_entries))
        return tr("None is ahead in %1 by more than noise. They range from %2 to %3.")
            .arg(figure.id, value, figure.format(m_entries.back().figure.mean()));
    if (std::ranges::any_of(m_entries, [](const Entry& one) { return !one.isTiedWithBest; }))
        return finding + tr("Only repeated runs can tell that from noise.");
    if (tied == 0)
        return finding + tr("It is ahead of all others by more than noise.");
    const auto rival = std::ranges::find(m_entries.begin() + 1, m_entries.end(), true, &Entry::isTiedWithBest);
    return finding + (tied == 1 ? tr("%1 is tied with it.").arg(rival->candidate.label.simplified())
                                : tr("It is tied with %1 others.").arg(tied));
}

QString Ranking::verdictOn(const Entry& entry) const
{
    if (m_isDisturbed)
        return tr("disturbed");
    if (&entry == &m_entries.front())
        return tr("best");
    if (!entry.isTiedWithBest)
        return {};
    return *entry.isTiedWithBest ? tr("tied") : tr("behind");
}

bool Ranking::isRepeated() const
{
    return std::ranges::any_of(m_entries, [](const Entry& one) { return one.candidate.runs.size() > 1; });
}

std::vector<Figure> Ranking::figuresBeside(const Entry& entry) const
{
    std::vector<Figure> figures{entry.duration};
    if (entry.energy && m_isOfWholeWork)
        figures.push_back(*entry.energy);
    if (entry.game && entry.figure.id.startsWith(GameFigures::idPrefix))
        figures = {entry.game->averageFps, entry.game->onePercentLow, entry.game->energyPerFrame};
    std::erase_if(figures, [&](const Figure& one) { return one.id == entry.figure.id; });
    return figures;
}

ResultSheet::Row Ranking::rowOf(const Entry& entry) const
{
    const Entry& best = m_entries.front();
    const bool sharesPlace = std::ranges::count(m_entries, entry.place, &Entry::place) > 1;
    const QString letter = m_isOfOneRun ? letterOf(entry.candidate.command) + ": " : QString();
    QStringList cells{QString::number(entry.place) + (sharesPlace ? "= " : ". ") + letter +
                          entry.candidate.label.simplified(),
                      entry.figure.format(entry.figure.mean())};
    const std::optional<double> interval = entry.figure.overRuns.value_or(SampleMean()).ci95;
    if (isRepeated())
        cells << (interval ? "± " + entry.figure.format(interval) : QString());
    cells << (&entry == &best ? QString() : formatChange(Change{best.figure, entry.figure}.percent()));
    for (const Figure& figure : figuresBeside(entry))
        cells << figure.format(figure.mean());
    if (isRepeated())
        cells << verdictOn(entry);
    const bool isAhead = isRepeated() && !m_isDisturbed && entry.isTiedWithBest.value_or(false);
    return {cells, isAhead ? ResultSheet::Tone::Better : ResultSheet::Tone::Plain};
}

ResultSheet Ranking::sheet() const
{
    const Entry& best = m_entries.front();
    const QString said = isSimulated() ? tr("%1 This is simulated.").arg(answer()) : answer();
    if (const Candidate& only = best.candidate; m_entries.size() == 1 && !only.isWholeSession) {
        ResultSheet summary =
            RunSummary(only, false, countersOf(only.session->catalogue(), m_ids), MinorFigures::Omit).sheet();
        summary.answer = said;
        summary.warnings = m_warnings + summary.warnings;
        summary.warnings.removeDuplicates();
        return summary;
    }

    ResultSheet sheet{said, m_warnings, {tr("Ranking"), best.titleOf(best.figure)}};
    if (isRepeated())
        sheet.heading << tr("95 % interval");
    sheet.changeColumn = sheet.heading.size();
    sheet.heading << tr("To the best");
    for (const Figure& figure : figuresBeside(best))
        sheet.heading << best.titleOf(figure);
    if (isRepeated())
        sheet.heading << tr("Verdict");
    for (const Entry& entry : m_entries)
        sheet.rows.push_back(rowOf(entry));
    sheet.method = isRepeated() ? tr("Means of the runs. Those with = are tied, by Welch's test at 5 % with Holm's "
                                     "correction for all pairs.")
                                : tr("With repeats from 'countertop run', the ranking says which are tied.");
    return sheet;
}

} // namespace countertop
