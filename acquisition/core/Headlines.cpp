#include "acquisition/core/Headlines.h"

#include <algorithm>

namespace countertop {
namespace {

/// What a headline does when its parts come and go.
enum class Membership : std::uint8_t {
    OneMeter,  ///< Two meters on the whole machine see the same joules.
    Permanent, ///< A package or a memory bank that can no longer be read still draws power.
    Pluggable, ///< A GPU that is gone is no part of the machine.
};

struct HeadlineRule {
    std::string id;
    std::vector<Role> partRoles; ///< The best first. Parts of two roles are never added: they may overlap.
    Membership membership;
    Phrase name;
    Phrase description; ///< %1 lists the parts.
};

std::vector<HeadlineRule> headlineRules(const Machine& machine)
{
    using enum Role;
    const bool hasDiscreteGpu = std::ranges::any_of(machine.gpus, &GpuModel::isDiscrete);
    return {
        {"power/system",
         {InputPower, PlatformPower, SlowInputPower, BatteryDraw},
         Membership::OneMeter,
         Phrase::tr("System power"),
         Phrase::tr("What the whole machine draws. Measured by %1.")},
        {"power/cpu",
         {CpuPower, ApuPower, CpuRailPower},
         Membership::Permanent,
         Phrase::tr("CPU power"),
         Phrase::tr("What the processors draw, an integrated GPU included. Made of %1.")},
        {"power/gpu",
         hasDiscreteGpu ? std::vector{DiscreteGpuPower} : std::vector{DiscreteGpuPower, IntegratedGpuPower},
         Membership::Pluggable, Phrase::tr("GPU power"),
         Phrase::tr("What the GPUs outside the processors draw; one that sleeps adds nothing. Made of %1.")},
        {"power/dram",
         {DramPower, DramRailPower},
         Membership::Permanent,
         Phrase::tr("Memory power"),
         Phrase::tr("What main memory draws. Made of %1.")},
        {"gpu/load",
         {GpuLoad},
         Membership::Pluggable,
         Phrase::tr("GPU load"),
         Phrase::tr("The load of the busiest of the GPUs in sight. Made of %1.")},
    };
}

Headline describeHeadline(const Catalogue& catalogue, const HeadlineRule& rule, Role partRole, const Selection& parts)
{
    const bool isLoad = partRole == Role::GpuLoad;
    Counter counter{.id = CounterId(rule.id),
                    .name = rule.name,
                    .description = rule.description,
                    .group = isLoad ? Phrase::tr("GPU") : Phrase::tr("Power"),
                    .kind = isLoad ? Kind::Level : Kind::Amount,
                    .unit = isLoad ? Unit::Percent : Unit::Joule,
                    .role = Role::Headline,
                    .source = catalogue[parts.front()].source,
                    .host = catalogue[parts.front()].host};
    if (partRole == Role::IntegratedGpuPower) {
        counter.description = Phrase::tr("What the integrated GPU draws. It lies inside CPU power. Made of %1.");
        counter.containedIn = idOnHost(counter.host, "power/cpu");
    } else if (partRole == Role::BatteryDraw) {
        counter.description =
            Phrase::tr("What the whole machine draws from its batteries; unknown on mains. Measured by %1.");
    } else if (partRole == Role::CpuRailPower) {
        counter.description = Phrase::tr("What the processors' own rails or meters show. Made of %1.");
    } else if (partRole == Role::SlowInputPower) {
        counter.description = Phrase::tr("What the whole machine draws, as a mean over the last %1 s. Measured by %2.")
                                  .arg(std::to_string(catalogue[parts.front()].window / 1s));
    }

    std::string partIds;
    for (const CounterIndex part : parts) {
        partIds.append(partIds.empty() ? "" : ", ").append(catalogue[part].id.text());
        counter.parts.push_back(catalogue[part].id);
        counter.window = std::max(counter.window, catalogue[part].window);
        counter.delay = std::max(counter.delay, catalogue[part].delay);
    }
    counter.isOfDevice = catalogue[parts.front()].isOfDevice;
    counter.scope = catalogue[parts.front()].scope;
    if (!counter.scope.empty())
        partIds += " (" + counter.scope + ')';
    counter.description = counter.description.arg(partIds);
    return {counter, isLoad ? Combination::HighestLevel : Combination::SumOfJoules, parts, partRole};
}

std::optional<Headline> planHeadline(const Catalogue& catalogue, const Selection& present, const HeadlineRule& rule,
                                     const Headline* earlier)
{
    for (const Role role : earlier != nullptr ? std::vector{earlier->partRole} : rule.partRoles) {
        Selection parts = earlier != nullptr && rule.membership != Membership::Pluggable ? earlier->parts : Selection();
        for (const CounterIndex counter : present) {
            if (catalogue[counter].role == role && std::ranges::count(parts, counter) == 0)
                parts.push_back(counter);
        }
        if (parts.empty())
            continue;
        parts.resize(rule.membership == Membership::OneMeter ? 1 : parts.size());
        return describeHeadline(catalogue, rule, role, parts);
    }
    return earlier != nullptr ? std::optional(*earlier) : std::nullopt;
}

} // namespace

std::vector<Headline> planHeadlines(const Catalogue& catalogue, const Selection& present,
                                    std::span<const Headline> earlier, const std::string& host)
{
    std::vector<Headline> headlines;
    for (HeadlineRule& rule : headlineRules(catalogue.machineOf(host))) {
        rule.id = idOnHost(host, rule.id).text();
        const auto before =
            std::ranges::find_if(earlier, [&](const Headline& one) { return one.counter.id.text() == rule.id; });
        if (auto headline = planHeadline(catalogue, present, rule, before == earlier.end() ? nullptr : &*before))
            headlines.push_back(std::move(*headline));
    }
    return headlines;
}

Counter cpuLoadCounter()
{
    return {.id = CounterId("cpu/load"),
            .name = Phrase::tr("CPU load"),
            .description = Phrase::tr("The share of time that the online CPUs were busy; 100 % is all of them."),
            .group = Phrase::tr("CPU"),
            .unit = Unit::Percent,
            .role = Role::Headline};
}

Counter coreLoadCounter(int cpu)
{
    const std::string number = std::to_string(cpu);
    return {.id = CounterId("cpu/" + number + "/load"),
            .name = Phrase::tr("CPU %1").arg(number),
            .description = Phrase::tr("The share of time that logical CPU %1 was busy.").arg(number),
            .group = Phrase::tr("CPU cores"),
            .unit = Unit::Percent,
            .role = Role::CoreLoad};
}

} // namespace countertop
