#include "acquisition/core/SlotAllocator.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace countertop {
namespace {

using DemandIndices = std::vector<std::size_t>;

bool claimsClash(const SlotClaim& a, const SlotClaim& b)
{
    return a.resource == b.resource && (!a.setting || a.setting != b.setting);
}

bool optionsClash(const SlotOption& a, const SlotOption& b)
{
    return std::ranges::find_first_of(a, b, claimsClash) != a.end();
}

bool clashesWithItself(const SlotOption& option)
{
    for (auto claim = option.begin(); claim != option.end(); ++claim) {
        if (std::any_of(option.begin(), claim, [&](const SlotClaim& other) { return claimsClash(*claim, other); }))
            return true;
    }
    return false;
}

/// Gives each taker a resource of its own, moving earlier takers aside where that helps.
class ResourceMatching {
public:
    bool add(std::vector<std::uint32_t> acceptable)
    {
        m_acceptable.push_back(std::move(acceptable));
        std::set<std::uint32_t> tried;
        return place(m_acceptable.size() - 1, tried);
    }

private:
    bool place(std::size_t taker, std::set<std::uint32_t>& tried)
    {
        for (const std::uint32_t resource : m_acceptable[taker]) {
            if (m_takerOf.try_emplace(resource, taker).second)
                return true;
        }
        for (const std::uint32_t resource : m_acceptable[taker]) {
            if (tried.insert(resource).second && place(m_takerOf[resource], tried)) {
                m_takerOf[resource] = taker;
                return true;
            }
        }
        return false;
    }

    std::vector<std::vector<std::uint32_t>> m_acceptable;
    std::map<std::uint32_t, std::size_t> m_takerOf;
};

/// Backtracking, cut short by matchings. With one claim to an option they are exact, and it never has to go far back.
class SlotSearch {
public:
    explicit SlotSearch(std::span<const SlotDemand> demands)
        : m_demands(demands)
        , m_choices(demands.size())
    {
    }

    bool solve(const DemandIndices& demands)
    {
        std::vector<Open> open;
        for (const std::size_t demand : demands) {
            open.push_back({demand, {}});
            for (std::size_t option = 0; option < m_demands[demand].size(); ++option) {
                if (!clashesWithItself(m_demands[demand][option]))
                    open.back().options.push_back(option);
            }
        }
        // Apart, so that a failure in one group does not try every arrangement of the others.
        while (!open.empty()) {
            if (!search(takeRivals(open)))
                return false;
        }
        return true;
    }

    const std::vector<std::size_t>& choices() const { return m_choices; }

private:
    /// A demand that is yet to be met, and the options that are left to it.
    struct Open {
        std::size_t demand = 0;
        std::vector<std::size_t> options;
    };

    std::set<std::uint32_t> resourcesOf(const Open& open) const
    {
        std::set<std::uint32_t> resources;
        for (const std::size_t option : open.options) {
            for (const SlotClaim& claim : m_demands[open.demand][option])
                resources.insert(claim.resource);
        }
        return resources;
    }

    /// Removes the first, and all that compete with it directly or through others.
    std::vector<Open> takeRivals(std::vector<Open>& open) const
    {
        std::vector<Open> rivals;
        std::set<std::uint32_t> contested;
        const auto competes = [&](const Open& one) {
            return std::ranges::any_of(resourcesOf(one), [&](std::uint32_t each) { return contested.contains(each); });
        };
        for (auto next = open.begin(); next != open.end(); next = std::ranges::find_if(open, competes)) {
            contested.merge(resourcesOf(*next));
            rivals.push_back(std::move(*next));
            open.erase(next);
        }
        return rivals;
    }

    /// What each option claims at `place`; nothing if one of them gets by without a resource of its own there.
    std::optional<std::vector<std::uint32_t>> soleClaimsAt(const Open& open, std::size_t place) const
    {
        std::vector<std::uint32_t> resources;
        for (const std::size_t option : open.options) {
            const SlotOption& claims = m_demands[open.demand][option];
            if (place >= claims.size() || claims[place].setting)
                return std::nullopt;
            resources.push_back(claims[place].resource);
        }
        return resources;
    }

    /// Whether there are enough resources for the options' first claims, for their second, and so on.
    bool mayFit(const std::vector<Open>& open) const
    {
        std::size_t places = 0;
        for (const Open& one : open) {
            if (one.options.empty())
                return false;
            places = std::max(places, m_demands[one.demand][one.options.front()].size());
        }
        for (std::size_t place = 0; place < places; ++place) {
            ResourceMatching matching;
            for (const Open& one : open) {
                if (auto resources = soleClaimsAt(one, place); resources && !matching.add(std::move(*resources)))
                    return false;
            }
        }
        return true;
    }

    bool search(std::vector<Open> open)
    {
        if (open.empty())
            return true;
        if (!mayFit(open))
            return false;

        const auto tightest = std::ranges::min_element(open, {}, [](const Open& one) { return one.options.size(); });
        const Open next = std::move(*tightest);
        open.erase(tightest);
        for (const std::size_t choice : next.options) {
            const SlotOption& taken = m_demands[next.demand][choice];
            std::vector<Open> rest = open;
            for (Open& one : rest) {
                std::erase_if(one.options,
                              [&](std::size_t option) { return optionsClash(taken, m_demands[one.demand][option]); });
            }
            m_choices[next.demand] = choice;
            if (search(std::move(rest)))
                return true;
        }
        return false;
    }

    std::span<const SlotDemand> m_demands;
    std::vector<std::size_t> m_choices;
};

} // namespace

SlotAllocation allocateSlots(std::span<const SlotDemand> demands)
{
    SlotSearch search(demands);
    DemandIndices suspects(demands.size());
    std::iota(suspects.begin(), suspects.end(), std::size_t{0});
    if (search.solve(suspects))
        return {search.choices(), {}};

    // From the back, so that the conflict ends with the first demand that did not fit.
    for (std::size_t demand = demands.size(); demand-- > 0;) {
        DemandIndices others = suspects;
        std::erase(others, demand);
        if (!search.solve(others))
            suspects = std::move(others);
    }
    return {{}, suspects};
}

bool fitsAtOnce(std::span<const SlotNeed> needs)
{
    ResourceMatching matching;
    for (const SlotNeed& need : needs) {
        std::vector<std::uint32_t> allowed;
        for (std::uint32_t slot = 0; slot < 64; ++slot) {
            if ((need.allowed >> slot & 1U) != 0)
                allowed.push_back(slot);
        }
        if (std::ssize(needs) > need.slotCount || !matching.add(std::move(allowed)))
            return false;
    }
    return true;
}

} // namespace countertop
