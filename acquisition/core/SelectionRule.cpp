#include "acquisition/core/SelectionRule.h"

#include "acquisition/core/CounterPatterns.h"
#include "acquisition/core/DefaultSelection.h"

#include <algorithm>

namespace countertop {

Selection SelectionRule::choose(const Catalogue& catalogue) const
{
    Selection chosen;
    std::vector<bool> isChosen(catalogue.size());
    const auto take = [&](CounterIndex one) {
        if (isChosen[position(one)] || isWithdrawn(catalogue[one]) || removed.contains(catalogue[one].id))
            return;
        isChosen[position(one)] = true;
        chosen.push_back(one);
    };
    if (takesDefaults)
        std::ranges::for_each(defaultSelection(catalogue), take);
    std::ranges::for_each(matchPatterns(catalogue, patterns).counters, take);
    std::ranges::for_each(catalogue.withLimits(matchPatterns(catalogue, patternsWithLimits).counters), take);
    for (const CounterId& id : added) {
        if (const std::optional<CounterIndex> counter = catalogue.find(id))
            take(*counter);
    }
    return chosen;
}

void SelectionRule::extend(Selection& selection, const Catalogue& grown, std::size_t knownBefore) const
{
    if (grown.size() <= knownBefore)
        return;
    std::vector<bool> isSelected(grown.size());
    for (const CounterIndex counter : selection)
        isSelected[position(counter)] = true;
    std::ranges::copy_if(choose(grown), std::back_inserter(selection),
                         [&](CounterIndex one) { return position(one) >= knownBefore && !isSelected[position(one)]; });
}

void SelectionRule::adjustTo(const Selection& selection, const Catalogue& catalogue)
{
    const auto isKnown = [&](const CounterId& id) { return catalogue.find(id).has_value(); };
    std::erase_if(added, isKnown);
    std::erase_if(removed, isKnown);
    std::set<CounterIndex> unchosen(selection.begin(), selection.end());
    for (const CounterIndex counter : choose(catalogue)) {
        if (unchosen.erase(counter) == 0)
            removed.insert(catalogue[counter].id);
    }
    for (const CounterIndex counter : unchosen)
        added.insert(catalogue[counter].id);
}

} // namespace countertop
