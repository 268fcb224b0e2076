#include "acquisition/rapl/RaplCollector.h"

#include "acquisition/linux/KernelText.h"
#include "acquisition/rapl/RaplZones.h"

#include <thread>

namespace countertop {
namespace {

constexpr double microjoulesPerJoule = 1e6;

// A reset looks like a wrap, but for the watts that it implies.
constexpr double absurdWatts = 5000;

} // namespace

RaplCollector::RaplCollector(SysRoot root)
    : m_root(std::move(root))
{
}

Discovery RaplCollector::discover()
{
    Discovery found{{"rapl", Phrase::tr("RAPL energy"), Topic::Power}, {}};
    for (RaplZone& zone : findRaplZones(m_root)) {
        m_meters.push_back({m_root.file(zone.folder / "energy_uj"),
                            {.stepsPerUnit = microjoulesPerJoule,
                             .wrapsAt = parseCount(m_root.text(zone.folder / "max_energy_range_uj")),
                             .fastestRate = absurdWatts}});
        zone.counter.group = found.source.name;
        zone.counter.kind = Kind::Amount;
        zone.counter.unit = Unit::Joule;
        found.counters.push_back(std::move(zone.counter));
    }

    found.source.problem = findProblem();
    if (found.source.problem)
        found.counters.clear();
    distrustLowPlatformZones(found.counters);
    return found;
}

void RaplCollector::sample(Timestamp now, SampleSink& out)
{
    for (std::size_t counter = 0; counter < m_meters.size(); ++counter) {
        if (out.wants(counter))
            out.total(counter, now, m_meters[counter].energy.readCount(), m_meters[counter].rules);
    }
}

std::optional<Problem> RaplCollector::findProblem()
{
    if (m_meters.empty()) {
        return Problem{Phrase::tr("This machine shows no RAPL energy counters."),
                       Phrase::tr("Virtual machines and Arm processors have none. On an Intel or AMD machine, run "
                                  "\"sudo modprobe intel_rapl_msr\".")};
    }
    // One zone that opens is enough: the others give gaps, and so do the totals that need them.
    if (std::ranges::any_of(m_meters, [](Meter& meter) { return meter.energy.read().has_value(); }))
        return std::nullopt;
    if (!m_meters.front().energy.isForbidden())
        return m_meters.front().energy.problem();
    return Problem{Phrase::tr("RAPL energy is readable by root only."),
                   Phrase::tr("Run \"sudo chmod a+r /sys/class/powercap/intel-rapl*/energy_uj\". It lasts until the "
                              "next boot, and lets every local user watch the processor's power.")};
}

void RaplCollector::distrustLowPlatformZones(std::vector<Counter>& counters)
{
    // Some makers wire the platform zone to less than the processor. A short look tells.
    constexpr Duration look = 30ms;
    constexpr double leastShareOfPackages = 0.9;

    if (std::ranges::count(counters, Role::PlatformPower, &Counter::role) == 0)
        return;
    SampleSink probe(counters.size());
    probe.select(Wanted(counters.size(), true));
    sample(BootClock::now(), probe);
    std::this_thread::sleep_for(look);
    sample(BootClock::now(), probe);

    double packageJoules = 0;
    for (const auto& [counter, taken] : probe.entries())
        packageJoules += counters[counter].role == Role::CpuPower ? taken.value : 0;
    for (const auto& [counter, taken] : probe.entries()) {
        if (counters[counter].role == Role::PlatformPower && taken.value < leastShareOfPackages * packageJoules) {
            counters[counter].role = Role::None;
            counters[counter].description = Phrase::tr(
                "The platform zone. It reads less than the processor here, so it is not the system's power.");
        }
    }
}

} // namespace countertop
