#include "models/compare/Budget.h"

#include "acquisition/core/CounterPatterns.h"
#include "models/base/Error.h"
#include "models/base/Language.h"
#include "models/session/Ending.h"

#include <set>

namespace countertop {

QJsonObject Budget::Outcome::json() const
{
    return {{"id", id},
            {"limit_percent", limitPercent},
            {"change_percent", jsonNumber(changePercent)},
            {"highest_percent", jsonNumber(highestPercent)},
            {"broken", isBroken}};
}

Budget Budget::parse(const QString& text)
{
    // An event's id may hold a = of its own.
    const QString pattern = text.section('=', 0, -2).trimmed();
    QString number = text.section('=', -1).trimmed();
    if (number.endsWith('%'))
        number.chop(1);
    bool isNumber = false;
    const double percent = number.toDouble(&isNumber);
    if (!text.contains('=') || pattern.isEmpty() || !isNumber || !std::isfinite(percent))
        throw UsageError(tr("'%1' is no budget; write it as ID=PERCENT, such as power/cpu=5.").arg(text));
    return {pattern.toStdString(), percent};
}

std::vector<Budget::Outcome> Budget::judge(const Comparison& comparison) const
{
    std::set<CounterId> ids;
    for (const Candidate* side : {&comparison.a(), &comparison.b()}) {
        if (const QString flaw = Ending::of(*side->session).flaw(); !flaw.isEmpty())
            throw Error(tr("%1 can meet no budget. %2 Measure it again, to its end.").arg(side->label, flaw));
        const Catalogue& catalogue = side->session->catalogue();
        for (const CounterIndex counter : matchPatterns(catalogue, {&pattern, 1}).counters)
            ids.insert(catalogue[counter].id);
    }
    if (ids.empty())
        ids.emplace(pattern);

    std::vector<Outcome> outcomes;
    outcomes.reserve(ids.size());
    try {
        for (const CounterId& id : ids)
            outcomes.push_back(judge(comparison.changeOf(id), comparison.showsMeans()));
    } catch (const Comparison::Disturbed& error) {
        throw Error(tr("The budget on %1 cannot be checked. %2").arg(QString::fromStdString(pattern), error.message()));
    } catch (const Error& error) {
        throw Error(tr("The budget on %1 cannot be checked. %2 Measure it in both, or leave the budget out.")
                        .arg(QString::fromStdString(pattern), error.message()));
    }
    return outcomes;
}

Budget::Outcome Budget::judge(const Change& change, bool tableHasMeans) const
{
    constexpr double leastCoverage = 0.5;
    const double a = change.a.mean().value_or(0);
    const double b = change.b.mean().value_or(0);
    const std::optional<double> interval = change.percentInterval();
    const double changed = change.percent().value_or(0);
    // A budget that demands a fall is also broken by a change that is surely none.
    const bool mayBeNoise =
        change.verdict() == Change::Verdict::Noise && (!interval || percent >= 0 || changed - *interval <= percent);
    const bool isBroken = isBrokenBy(a, b) && !mayBeNoise;

    // Joules that nobody counted must not pay for a budget.
    const double coverage = std::min(change.a.coverage(), change.b.coverage());
    const bool gapsDecide = (change.a.isTotal || change.a.isOfSpan) && coverage < (isBrokenBy(a, b) ? 0.99 : 0.999) &&
                            isBrokenBy(a / change.a.coverage(), b / change.b.coverage());
    if (!isBroken && (gapsDecide || coverage < leastCoverage))
        throw Error(tr("%1 covers only %2 of the time, and its gaps may hide a rise.")
                        .arg(change.a.id, formatPercent(100 * coverage)));

    const QString rise =
        change.percent() ? formatChange(change.percent()) : tr("%1 from nothing").arg(change.b.format(b));
    QString text = (isBroken ? tr("Over budget: %1 changed by %2, and the limit is %3.")
                             : tr("Within budget: %1 changed by %2, and the limit is %3."))
                       .arg(tableHasMeans && change.a.isTotal ? tr("the total of %1").arg(change.a.id) : change.a.id,
                            rise, (percent > 0 ? "+" : "") + numberLocale().toString(percent) + " %");
    const std::optional<double> highest = interval ? std::optional(changed + *interval) : std::nullopt;
    if (!isBroken && isBrokenBy(a, b))
        text += ' ' + tr("That is no more than noise.");
    if (!isBroken && highest)
        text += ' ' + (highest > percent ? tr("Up to %1 could hide in the noise; more runs would narrow that.")
                                         : tr("Up to %1 could hide in the noise."))
                          .arg(formatChange(highest));
    return {change.a.id, percent, change.percent(), isBroken, text, highest};
}

bool Budget::isBrokenBy(double a, double b) const
{
    // A change of exactly the budget stays within it, however it is rounded.
    return b - a > std::abs(a) * (percent / 100 + 1e-9);
}

std::vector<Budget::Outcome> judgeAll(std::span<const Budget> budgets, const Comparison& comparison)
{
    std::vector<Budget::Outcome> outcomes;
    for (const Budget& budget : budgets)
        std::ranges::move(budget.judge(comparison), std::back_inserter(outcomes));
    return outcomes;
}

} // namespace countertop
