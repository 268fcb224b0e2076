#include "acquisition/core/Headlines.h"

namespace countertop {
namespace {

struct HeadlineRule {
    const char* id;
    Role partRole;
    Phrase name;
    Phrase description; ///< %1 lists the parts.
};

std::vector<HeadlineRule> headlineRules()
{
    return {
        {"power/system", Role::PlatformPower, Phrase::tr("System power"),
         Phrase::tr("What the whole machine draws. Measured by %1.")},
        {"power/cpu", Role::CpuPower, Phrase::tr("CPU power"),
         Phrase::tr("What the processors draw, an integrated GPU included. Made of %1.")},
        {"power/gpu", Role::DiscreteGpuPower, Phrase::tr("GPU power"),
         Phrase::tr("What the graphics boards draw. Made of %1.")},
        {"power/dram", Role::DramPower, Phrase::tr("Memory power"), Phrase::tr("What main memory draws. Made of %1.")},
        {"gpu/load", Role::GpuLoad, Phrase::tr("GPU load"), Phrase::tr("The load of the busiest GPU. Made of %1.")},
    };
}

} // namespace

std::vector<Headline> planHeadlines(const Catalogue& catalogue)
{
    std::vector<Headline> headlines;
    for (const HeadlineRule& rule : headlineRules()) {
        Selection parts = catalogue.all();
        std::erase_if(parts, [&](CounterIndex part) { return catalogue[part].role != rule.partRole; });
        if (parts.empty())
            continue;
        // Two meters on the whole machine see the same joules.
        if (rule.partRole == Role::PlatformPower)
            parts.resize(1);

        std::string partIds;
        for (const CounterIndex part : parts)
            partIds.append(partIds.empty() ? "" : ", ").append(catalogue[part].id.text());

        const bool isLoad = rule.partRole == Role::GpuLoad;
        headlines.push_back({{.id = CounterId(rule.id),
                              .name = rule.name,
                              .description = rule.description.arg(partIds),
                              .group = isLoad ? Phrase::tr("GPU") : Phrase::tr("Power"),
                              .kind = isLoad ? Kind::Level : Kind::Amount,
                              .unit = isLoad ? Unit::Percent : Unit::Joule,
                              .role = Role::Headline,
                              .source = catalogue[parts.front()].source},
                             isLoad ? Combination::HighestLevel : Combination::SumOfJoules,
                             parts});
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
