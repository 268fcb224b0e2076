#include "models/base/Wording.h"
#include "models/compare/Comparison.h"
#include "models/compare/Differences.h"
#include "models/compare/RunLog.h"
#include "models/compare/RunSummary.h"
#include "models/session/Ending.h"

namespace countertop {

QStringList Comparison::warningsOnTimes() const
{
    if (m_a.label == m_b.label && m_a.runs == m_b.runs &&
        m_a.session->start().wallTime == m_b.session->start().wallTime)
        return {tr("Both are the same. To compare two stretches of one session, name each as a range first.")};
    if (m_a.isNamedRange || m_b.isNamedRange) {
        if (std::abs(m_duration.percent().value_or(0)) < 1)
            return {};
        return {tr("Their lengths differ by %1, and totals grow with length; the plots give the means.")
                    .arg(formatPercent(std::abs(m_duration.percent().value_or(0))))};
    }
    if (m_a.isWholeSession != m_b.isWholeSession)
        return {tr("One is a whole session, and the other the mean of runs.")};
    return {};
}

QStringList Comparison::warningsOnGaps() const
{
    constexpr qsizetype mostListed = 4;
    QStringList warnings;
    for (const Change& change : shownChanges()) {
        if (const QString gaps = change.a.gapWarning(); !gaps.isEmpty())
            warnings << tr("In %1, %2").arg(m_letters[0], gaps);
        if (const QString gaps = change.b.gapWarning(); !gaps.isEmpty())
            warnings << tr("In %1, %2").arg(m_letters[1], gaps);
    }
    if (warnings.size() <= mostListed + 1)
        return warnings;
    return warnings.first(mostListed) << tr("Further figures with gaps: %1. 'countertop report' gives each coverage.")
                                             .arg(warnings.size() - mostListed);
}

QStringList Comparison::warningsOnRuns(const Candidate& side, std::span<const CounterId> ids, MinorFigures minor)
{
    const Selection counters = countersOf(side.session->catalogue(), ids);
    QStringList lines{Ending::of(*side.session).flaw()};
    if (!side.isWholeSession && !side.isNamedRange)
        lines << RunSummary(side, false, counters, minor).outlierWarnings()
              << RunLog::liveWarningsOf(*side.session, side.command);
    lines.removeAll(QString());
    return lines;
}

QStringList Comparison::warnings() const
{
    constexpr std::size_t mostListed = 5;
    QStringList warnings = differencesBetween(m_a.session->catalogue(), m_b.session->catalogue());
    if (!m_disturbance.isEmpty())
        warnings.prepend(m_disturbance);
    warnings << joinWarnings(std::array{NamedWarnings{m_letters[0], warningsOnRuns(m_a, m_ids, m_minor)},
                                        NamedWarnings{m_letters[1], warningsOnRuns(m_b, m_ids, m_minor)}});
    warnings << warningsOnTimes() << warningsOnGaps() << m_spanWarnings << m_functionWarnings;
    for (const Change& change : shownChanges()) {
        const CounterId id(change.a.id.toStdString());
        const std::optional<CounterIndex> inA = m_a.session->catalogue().find(id);
        const std::optional<CounterIndex> inB = m_b.session->catalogue().find(id);
        if (!inA || !inB)
            continue;
        const Counter& ofA = m_a.session->catalogue()[*inA];
        const Counter& ofB = m_b.session->catalogue()[*inB];
        if (ofA.parts != ofB.parts)
            warnings << tr("%1 is made of other parts in %2 than in %3.").arg(change.a.id, m_letters[0], m_letters[1]);
        if (ofA.caveat != ofB.caveat)
            warnings << tr("%1 was not counted alike. In %2: %3")
                            .arg(change.a.id, m_letters[ofA.caveat ? 0 : 1],
                                 translated(ofA.caveat.value_or(ofB.caveat.value_or(Phrase()))));
    }
    for (const CounterId& id : std::span(m_leftOut).first(std::min(m_leftOut.size(), mostListed)))
        warnings << tr("Left out: %1").arg(obstacleTo(id));
    if (m_leftOut.size() > mostListed)
        warnings << tr("%1 counters are left out in all.").arg(m_leftOut.size());
    return warnings;
}

} // namespace countertop
