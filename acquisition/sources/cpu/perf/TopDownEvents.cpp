#include "acquisition/sources/cpu/perf/TopDownEvents.h"

#include "acquisition/core/CounterPatterns.h"
#include "acquisition/platform/linux/LinuxMachine.h"
#include "acquisition/text/KernelText.h"
#include "acquisition/text/Table.h"

#include <algorithm>
#include <cstdio>

namespace countertop {
namespace {

constexpr std::string_view topDownCoresFile =
#include "hardware/topdown/cores.tsv.inc"
    ;

struct CoreType {
    const PmuFolder* pmu;
    std::string identity; ///< As the table's "cpus" has it.
    std::uint64_t width;  ///< Slots in a cycle; 0 unless the PMU tells.
};

std::string identityOfCores(const SysRoot& root, const PmuFolder& pmu)
{
    const std::string cpu = std::to_string(pmu.cpus().empty() ? 0 : pmu.cpus().front());
    if (std::string arm = root.text("sys/devices/system/cpu/cpu" + cpu + "/regs/identification/midr_el1"); !arm.empty())
        return arm;
    std::array<char, 16> model{};
    std::snprintf(model.data(), model.size(), "%X",
                  static_cast<unsigned>(parseCount(cpuInfoField(root, "model\t")).value_or(0)));
    return cpuInfoField(root, "vendor_id") + '-' + cpuInfoField(root, "cpu family") + '-' + model.data();
}

/// The biggest first.
std::vector<CoreType> coreTypes(const SysRoot& root, const EventResolver& resolver)
{
    std::vector<CoreType> types;
    for (const PmuFolder& pmu : resolver.pmus()) {
        if (pmu.isCore())
            types.push_back({&pmu, identityOfCores(root, pmu), pmu.slotsInACycle()});
    }
    std::ranges::stable_sort(types, std::greater(), [](const CoreType& type) {
        return std::tuple(type.pmu->hasAlias("slots"), type.width, type.pmu->name() != "cpu_lowpower");
    });
    return types;
}

/// Empty unless the row is for these cores.
std::vector<PerfEvent> eventsOfRow(const facts::TableRow& row, const CoreType& type, const EventResolver& resolver,
                                   const std::string& prefix)
{
    const auto isOfTheseCores = [&](std::string_view pattern) { return matchesPattern(pattern, type.identity); };
    if (!matchesPattern(row.text("pmu"), type.pmu->name()) ||
        std::ranges::none_of(facts::splitAt(row.text("cpus"), ' '), isOfTheseCores))
        return {};

    std::vector<PerfEvent> events;
    for (const std::string_view entry : facts::splitAt(row.text("events"), ' ')) {
        const std::vector<std::string_view> nameAndRest = facts::splitAt(entry, ':');
        const std::vector<std::string_view> factorAndTerms = facts::splitAt(nameAndRest.back(), '*');
        const std::uint64_t factor =
            factorAndTerms.size() == 1 ? 1 : parseCount(factorAndTerms.front()).value_or(type.width);
        const std::string terms(factorAndTerms.back());
        const std::string spelled = type.pmu->name() + '/' + terms + '/';
        PerfResult<PerfEvent> resolved = resolver.resolve(std::string(perfIdPrefix) + spelled);
        auto* const event = std::get_if<PerfEvent>(&resolved);
        if (event == nullptr || factor == 0)
            return {};

        event->counter.id = CounterId(prefix + std::string(nameAndRest.front()));
        event->counter.name = Phrase{"%1", {event->counter.id.text()}};
        event->counter.description = Phrase::tr("The event %1 times %2, for the dashboard cpu-bottlenecks.")
                                         .arg(spelled)
                                         .arg(std::to_string(factor));
        event->counter.group = Phrase::tr("Top-down events");
        event->unitsPerStep = static_cast<double>(factor);
        event->family = prefix;
        // Intel's metrics are fractions of its slots counter, and open only in a group that it leads.
        if (terms == "slots" || (terms.starts_with("topdown-") && type.pmu->hasAlias("slots"))) {
            event->ratio = "slots";
            event->leaderConfig =
                (events.empty() ? *event : events.front()).encodings.front().shares.front().code.config;
        }
        events.push_back(std::move(*event));
    }
    return events;
}

} // namespace

std::vector<std::vector<PerfEvent>> topDownEvents(const SysRoot& root, const EventResolver& resolver)
{
    constexpr std::array prefixes{"topdown/", "topdown/smaller/", "topdown/smallest/"};
    const std::vector<CoreType> types = coreTypes(root, resolver);
    std::vector<std::vector<PerfEvent>> all(std::min(types.size(), prefixes.size()));
    for (std::size_t type = 0; type < all.size(); ++type) {
        for (const facts::TableRow& row : facts::rowsOf(topDownCoresFile)) {
            if (all[type].empty())
                all[type] = eventsOfRow(row, types[type], resolver, prefixes.at(type));
        }
    }
    return all;
}

} // namespace countertop
