#include "acquisition/sampling/Meters.h"

#include <set>

namespace countertop {
namespace {

/// What a meter says by calling a counter as a headline is called.
Role partRoleOf(const CounterId& headline)
{
    static const std::map<std::string, Role> roles{{"power/system", Role::InputPower},
                                                   {"power/cpu", Role::CpuPower},
                                                   {"power/dram", Role::DramPower},
                                                   {"power/gpu", Role::DiscreteGpuPower},
                                                   {"gpu/load", Role::GpuLoad}};
    const auto found = roles.find(headline.text());
    return found != roles.end() ? found->second : Role::None;
}

} // namespace

Placement Meters::admit(Catalogue& catalogue, const RemoteMachine& remote, const Offer& offer, const Selection& builtIn)
{
    Meter& meter = meterFor(remote);
    meter.isSimulated = meter.isSimulated || offer.machine.simulated;
    meter.counters.clear();
    const Selection ofOtherMeters = allCounters();
    std::set<CounterIndex> taken(builtIn.begin(), builtIn.end());
    taken.insert(ofOtherMeters.begin(), ofOtherMeters.end());

    Placement placement;
    for (std::optional<Counter> counter : offer.counters) {
        std::optional<CounterIndex>& placed = placement.counters.emplace_back();
        // An agent's headline repeats its parts.
        if (!counter || !counter->parts.empty())
            continue;
        const std::optional<CounterIndex> namesake = catalogue.find(counter->id);
        const bool isHeadline = counter->role == Role::Headline;
        if (isHeadline)
            counter->role = partRoleOf(counter->id);
        if (isHeadline || (namesake && taken.contains(*namesake)))
            counter->id = CounterId(meter.source + '/' + counter->id.text());
        counter->source = meter.source;
        counter->derivation.reset();

        const std::optional<CounterIndex> known = catalogue.find(counter->id);
        if (!known || canContinue(catalogue[*known], *counter))
            meter.counters.push_back(placed.emplace(catalogue.add(*counter)));
    }
    replanHeadlines(catalogue);
    return placement;
}

void Meters::retire(const Catalogue& catalogue, const RemoteMachine& remote)
{
    const auto meter = std::ranges::find(m_meters, &remote, &Meter::remote);
    if (meter == m_meters.end())
        return;
    meter->remote = nullptr;
    if (remote.isDismissed()) {
        meter->counters.clear();
        replanHeadlines(catalogue);
    }
}

void Meters::replanHeadlines(const Catalogue& catalogue)
{
    const Selection present = allCounters();
    std::erase_if(m_headlines, [&](const Headline& headline) {
        return std::ranges::find_first_of(headline.parts, present) == headline.parts.end();
    });
    m_headlines = planHeadlines(catalogue, present, m_headlines);
}

Selection Meters::countersOf(const RemoteMachine& remote) const
{
    const auto meter = std::ranges::find(m_meters, &remote, &Meter::remote);
    return meter != m_meters.end() ? meter->counters : Selection();
}

bool Meters::isAnySimulated() const
{
    return std::ranges::any_of(m_meters, &Meter::isSimulated);
}

std::vector<Source> Meters::sources() const
{
    std::vector<Source> sources(m_meters.size());
    std::ranges::transform(m_meters, sources.begin(),
                           [](const Meter& meter) { return Source{meter.source, Phrase::tr("Meter")}; });
    return sources;
}

bool Meters::provide(const Catalogue& catalogue, const CounterId& id) const
{
    const std::optional<CounterIndex> known = catalogue.find(id);
    return (known && isOfMeter(catalogue[*known])) ||
           std::ranges::any_of(m_headlines, [&](const Headline& headline) { return headline.counter.id == id; });
}

Meters::Meter& Meters::meterFor(const RemoteMachine& remote)
{
    for (const RemoteMachine* holder : {&remote, static_cast<const RemoteMachine*>(nullptr)}) {
        if (const auto meter = std::ranges::find(m_meters, holder, &Meter::remote); meter != m_meters.end()) {
            meter->remote = &remote;
            return *meter;
        }
    }
    const std::string number = m_meters.empty() ? "" : '-' + std::to_string(m_meters.size() + 1);
    return m_meters.emplace_back(Meter{&remote, meterSource + number});
}

Selection Meters::allCounters() const
{
    Selection all;
    for (const Meter& meter : m_meters)
        all.insert(all.end(), meter.counters.begin(), meter.counters.end());
    return all;
}

} // namespace countertop
