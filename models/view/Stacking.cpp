#include "models/view/Stacking.h"

namespace countertop {
namespace {

/// A measured counter and all that contain it, outermost first.
using Nesting = std::vector<CounterId>;

Nesting nestingOf(const Catalogue& catalogue, const CounterId& id)
{
    constexpr std::size_t deepest = 8;
    Nesting nesting{id};
    while (nesting.size() < deepest) {
        const std::optional<CounterIndex> inner = catalogue.find(nesting.front());
        const std::optional<CounterId> outer = inner ? catalogue[*inner].containedIn : std::nullopt;
        if (!outer)
            break;
        nesting.insert(nesting.begin(), *outer);
    }
    return nesting;
}

struct StackCandidate {
    CounterIndex counter;
    std::vector<Nesting> measured; ///< A headline stands for its parts.
    std::size_t layer = 0;

    bool overlaps(const StackCandidate& other) const
    {
        return std::ranges::any_of(measured, [&](const Nesting& ours) {
            return std::ranges::any_of(other.measured, [&](const Nesting& theirs) {
                return std::ranges::count(ours, theirs.back()) + std::ranges::count(theirs, ours.back()) > 0;
            });
        });
    }
};

} // namespace

Selection stackableParts(const Catalogue& catalogue, const Selection& counters)
{
    // The parts of these are apart by the headlines' rules. A GPU comes last, since a sleeping one is a gap.
    std::map<CounterId, std::size_t> layerOf;
    std::size_t layer = 0;
    for (const char* id : {"power/cpu", "power/dram", "power/gpu"}) {
        const std::optional<CounterIndex> headline =
            counters.empty() ? std::nullopt : catalogue.find(idOnHost(catalogue[counters.front()].host, id));
        for (const CounterId& part :
             headline && !catalogue[*headline].containedIn ? catalogue[*headline].parts : Nesting())
            layerOf.emplace(part, layer);
        ++layer;
    }

    std::vector<StackCandidate> candidates;
    for (const CounterIndex index : counters) {
        const Counter& counter = catalogue[index];
        StackCandidate candidate{index, {}};
        for (const CounterId& id : counter.parts.empty() ? Nesting{counter.id} : counter.parts)
            candidate.measured.push_back(nestingOf(catalogue, id));
        if (const auto known = layerOf.find(candidate.measured.front().front()); known != layerOf.end()) {
            candidate.layer = known->second;
            candidates.push_back(std::move(candidate));
        }
    }
    std::ranges::stable_sort(candidates, {}, [](const StackCandidate& one) {
        return std::tuple(one.layer, -std::ssize(one.measured.front()), one.measured.size());
    });

    std::vector<StackCandidate> chosen;
    Selection parts;
    for (const StackCandidate& candidate : candidates) {
        if (std::ranges::none_of(chosen, [&](const StackCandidate& other) { return candidate.overlaps(other); })) {
            chosen.push_back(candidate);
            parts.push_back(candidate.counter);
        }
    }
    return parts;
}

std::vector<Tally> stackOn(std::span<const Tally> below, std::span<const Tally> above)
{
    std::vector<Tally> sums;
    while (!below.empty() && !above.empty()) {
        const TimeRange both = below.front().span.overlap(above.front().span);
        if (!both.isEmpty())
            sums.push_back(Tally::of(Kind::Level, {both, below.front().knownMean() + above.front().knownMean()}));
        std::span<const Tally>& endsFirst = below.front().span.end == both.end ? below : above;
        endsFirst = endsFirst.subspan(1);
    }
    return sums;
}

} // namespace countertop
