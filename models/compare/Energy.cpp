#include "models/compare/Energy.h"

namespace countertop {

std::vector<CounterId> energyPartsOf(std::span<const Candidate> candidates, std::span<const CounterId> among)
{
    const auto isMeasured = [&](const CounterId& id, double leastCoverage = 0) {
        return std::ranges::all_of(candidates, [&](const Candidate& one) {
            const Catalogue& catalogue = one.session->catalogue();
            const std::optional<CounterIndex> counter = catalogue.find(id);
            if (!counter || catalogue[*counter].total() != Measure{Unit::Joule})
                return false;
            const Figure figure = Figure::of(one, *counter);
            return figure.overRuns && figure.coverage() >= leastCoverage;
        });
    };
    const auto isOffered = [&](const CounterId& id) { return std::ranges::count(among, id) > 0; };
    // A meter that stands still would make any candidate the best.
    const auto hasJoules = [&](const std::vector<CounterId>& parts) {
        return std::ranges::all_of(
            candidates, [&](const Candidate& one) { return energyOf(one, parts).value_or(Figure()).mean() > 0; });
    };
    const auto liesInsideCpu = [&](const CounterId& id) {
        return std::ranges::any_of(candidates, [&](const Candidate& one) {
            const Catalogue& catalogue = one.session->catalogue();
            return catalogue[catalogue.find(id).value_or(CounterIndex())].containedIn == CounterId("power/cpu");
        });
    };

    if (const CounterId system("power/system"); isOffered(system) && isMeasured(system, 0.9) && hasJoules({system}))
        return {system};
    std::vector<CounterId> parts;
    for (const CounterId& id : {CounterId("power/cpu"), CounterId("power/dram"), CounterId("power/gpu")}) {
        if (isOffered(id) && isMeasured(id) && (parts.empty() || !liesInsideCpu(id)))
            parts.push_back(id);
    }
    if (hasJoules(parts))
        return parts;
    const auto any =
        std::ranges::find_if(among, [&](const CounterId& id) { return isMeasured(id) && hasJoules({id}); });
    return any != among.end() ? std::vector{*any} : std::vector<CounterId>();
}

std::vector<CounterId> energyPartsIn(const Session& session, TimeRange range)
{
    range = range.overlap(session.range());
    // The session outlives the candidate, so this pointer owns nothing.
    const Candidate whole{.session = {std::shared_ptr<void>(), &session}, .runs = {range}, .isWholeSession = true};
    std::vector<CounterId> ids;
    for (const CounterIndex counter : session.catalogue().all())
        ids.push_back(session.catalogue()[counter].id);
    return energyPartsOf({&whole, 1}, ids);
}

std::optional<Figure> energyOf(const Candidate& candidate, std::span<const CounterId> parts)
{
    std::optional<Figure> sum;
    for (const CounterId& id : parts) {
        const Figure part = Figure::of(candidate, candidate.session->catalogue().find(id).value_or(CounterIndex()));
        sum = sum ? sum->plus(part) : part;
    }
    return sum;
}

} // namespace countertop
