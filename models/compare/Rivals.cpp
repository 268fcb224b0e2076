#include "models/compare/Rivals.h"

#include "models/compare/RunLog.h"

namespace countertop {

Comparison compareAmongRivals(const Candidate& a, const Candidate& b, const std::vector<CounterId>& ids,
                              MinorFigures minor)
{
    std::vector all{a, b};
    if (a.tookTurnsWith(b)) {
        std::ranges::copy_if(
            RunLog::of(*a.session).candidates(a.session), std::back_inserter(all),
            [&](const Candidate& other) { return other.command != a.command && other.command != b.command; });
    }
    return std::move(compareWithFirst(all, ids, minor).front());
}

std::vector<Comparison> compareWithFirst(std::span<const Candidate> candidates, const std::vector<CounterId>& ids,
                                         MinorFigures minor)
{
    std::vector<Comparison> comparisons;
    for (std::size_t rival = 1; rival < candidates.size(); ++rival)
        comparisons.emplace_back(candidates.front(), candidates[rival], ids, minor);
    Comparison::correctForMany(comparisons);
    return comparisons;
}

} // namespace countertop
