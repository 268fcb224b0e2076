#include "models/base/Quantity.h"
#include "models/base/TextTable.h"
#include "models/compare/Comparison.h"

namespace countertop {

ResultSheet Comparison::sheet() const
{
    ResultSheet sheet{answer(), warnings(), {tr("Counter"), m_letters[0], m_letters[1], tr("Change")}};
    if (isRepeated())
        sheet.heading << tr("95 % interval") << tr("Verdict");
    for (const Change& change : shownChanges())
        sheet.rows.push_back(rowOf(change));
    sheet.separateScopes();
    if (!m_spans.empty())
        sheet.rows.push_back({{ResultSheet::tr("Of spans:")}, ResultSheet::Tone::Section});
    for (const SpanChange& span : std::span(m_spans).first(std::min(m_spans.size(), SpanFigures::mostShown)))
        sheet.rows.push_back(rowOf(span.changeOf(span.main)));
    sheet.method = method();
    if (m_functions)
        addFunctionsTo(sheet, *m_functions);
    return sheet;
}

void Comparison::addFunctionsTo(ResultSheet& sheet, const FunctionFigures& functions) const
{
    sheet.rows.push_back({{ResultSheet::tr("Of functions, without their callees:")}, ResultSheet::Tone::Section});
    for (const FunctionFigures::Row& function : functions.shownRows()) {
        const Change& change = function.changes.at(functions.selfKind());
        ResultSheet::Row& row = sheet.rows.emplace_back(rowOf(change));
        row.cells.first() = functions.shortTitleOf(function);
        if ((change.a.mean() == 0 || change.b.mean() == 0) && change.verdict() != Change::Verdict::Noise)
            row.cells[sheet.changeColumn] = change.a.mean() == 0 ? tr("new") : tr("vanished");
    }
    if (isRepeated())
        sheet.method += ' ' + tr("Verdicts on functions are corrected for their number.");
}

ResultSheet::Row Comparison::rowOf(const Change& change) const
{
    using enum ResultSheet::Tone;
    const auto verdict = static_cast<std::size_t>(change.verdict());
    const std::array tones{Plain, Noise, change.a.isFrameRate ? Worse : Better, change.a.isFrameRate ? Better : Worse};
    ResultSheet::Row row{{printable(change.a.id), change.a.format(change.a.mean()), change.b.format(change.b.mean()),
                          change.isKnown() && !change.percent() ? tr("from 0") : formatChange(change.percent())},
                         tones.at(verdict),
                         change.a.title(),
                         change.a.scope == Figure::Scope::Command};
    if (isRepeated()) {
        const std::array words{change.isDisturbed ? tr("disturbed") : QString(), tr("within noise"), tr("lower"),
                               tr("higher")};
        row.cells << change.intervalText() << words.at(verdict);
    }
    return row;
}

QString Comparison::method() const
{
    if (showsMeans())
        return tr("Means, since the lengths differ and totals grow with length.");
    if (isRepeated())
        return tr("Totals per run, or means where there is no total. The verdict is Welch's test at 5 %.");
    return tr("Totals, or means where there is no total. With repeats from 'countertop run' on both sides, each change "
              "is tested against noise.");
}

QString Comparison::answer() const
{
    if (m_games)
        return answerOnFrames(m_games->first, m_games->second);
    if (m_energy && m_energy->isDisturbed)
        return tr("There is no verdict on energy, since other programs were busier during one side.");
    if (m_functions && m_a.session->stacks()->caveats().lacksTimes && !m_energy)
        return tr("These stacks have no times, so only their counts are compared.");
    const QString answer =
        (m_a.isWholeWork() && m_b.isWholeWork() ? answerOnWork() : answerOnPower()) + answerOnSpans();
    return (QStringList{answer} + (m_functions ? m_functions->findings() : QStringList())).join(' ');
}

/// Among many names, some would differ by chance.
QString Comparison::answerOnSpans() const
{
    constexpr qsizetype mostTold = 3;
    std::vector<double> pValues(m_spans.size());
    std::ranges::transform(m_spans, pValues.begin(), [](const SpanChange& span) {
        return span.changeOf(span.main).test().value_or(WelchTest()).p;
    });
    const std::vector<double> corrected = correctedForMany(pValues);
    QStringList findings;
    for (std::size_t place = 0; place < m_spans.size() && findings.size() < mostTold; ++place) {
        if (const SpanChange& span = m_spans[place];
            WelchTest{corrected[place]}.isSignificant() && span.changeOf(span.main).percent())
            findings << ' ' + span.finding();
    }
    return findings.join("");
}

QString Comparison::answerOnFrames(const GameFigures& a, const GameFigures& b) const
{
    const auto step = [](const Figure& from, const Figure& to) {
        return tr("from %1 to %2 (%3)")
            .arg(from.format(from.mean()), to.format(to.mean()), formatChange(Change{from, to}.percent()));
    };
    QString text = tr("The frame rate goes %1, and its 1% low %2.")
                       .arg(step(a.averageFps, b.averageFps), step(a.onePercentLow, b.onePercentLow));
    if (m_energy && a.energyPerFrame.overRuns && b.energyPerFrame.overRuns)
        text +=
            ' ' + tr("A frame's energy (%1) goes %2.").arg(m_energy->a.id, step(a.energyPerFrame, b.energyPerFrame));
    return text;
}

QString Comparison::answerOnPower() const
{
    const QString lengths = tr("%1 lasts %2, and %3 lasts %4.")
                                .arg(m_letters[0], m_duration.a.format(m_duration.a.mean()), m_letters[1],
                                     m_duration.b.format(m_duration.b.mean()));
    if (!m_energy || !m_energy->meanPercent())
        return tr("There is no power to compare. %1").arg(lengths);
    return tr("Mean power (%1) goes from %2 to %3: %4. %5")
        .arg(m_energy->a.id, formatValue(m_energy->a.plottedMean, {Unit::Watt}),
             formatValue(m_energy->b.plottedMean, {Unit::Watt}), formatChange(m_energy->meanPercent()), lengths);
}

QString Comparison::answerOnWork() const
{
    const bool isEnergy = m_energy.has_value();
    const Change change = m_energy.value_or(m_duration);
    const double percent = change.percent().value_or(0);
    if (!change.percent())
        return {};

    const QString what = isEnergy ? tr("energy (%1)").arg(change.a.id) : tr("time");
    if (percent == 0)
        return tr("%1 takes as much %2 as %3.").arg(m_letters[1], what, m_letters[0]);
    if (change.verdict() == Change::Verdict::Noise)
        return tr("%1 and %2 differ in %3 by no more than noise: %4 ± %5.")
            .arg(m_letters[0], m_letters[1], what, formatChange(percent),
                 formatPercent(change.percentInterval().value_or(0)));
    const QString untested = isRepeated() ? tr("Only more runs can tell that from noise.")
                                          : tr("Only repeated runs can tell that from noise.");
    const QString finding = (percent < 0 ? tr("%1 takes %2 less %3 than %4.") : tr("%1 takes %2 more %3 than %4."))
                                .arg(m_letters[1], formatPercent(std::abs(percent)), what, m_letters[0]);
    return finding + ' ' + (change.test() ? tr("That is more than noise.") : untested);
}

} // namespace countertop
