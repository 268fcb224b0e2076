#include "acquisition/sources/power/rapl/RaplCollector.h"

#include "acquisition/platform/linux/FileSensors.h"

#include <thread>

namespace countertop {

RaplCollector::RaplCollector(SysRoot root)
    : m_root(std::move(root))
{
}

Discovery RaplCollector::discover()
{
    Discovery found{{"rapl", Phrase::tr("RAPL energy"), Topic::Power}, {}};
    RaplMeters powercap = powercapMeters(m_root);
    m_meters = powercap.meters.empty() ? perfPowerMeters(m_root) : std::move(powercap.meters);
    if (m_meters.empty())
        found.source.problem = powercap.problem;

    for (const RaplMeter& meter : m_meters) {
        found.counters.push_back(meter.counter);
        addCaps(found.parts, meter);
    }
    distrustLowPlatformZones(found.counters);
    return found;
}

void RaplCollector::sample(Timestamp now, SampleSink& out)
{
    for (std::size_t counter = 0; counter < m_meters.size(); ++counter) {
        if (out.wants(counter))
            out.total(counter, now, m_meters[counter].read(), m_meters[counter].rules);
    }
}

std::string RaplCollector::location() const
{
    std::string all;
    for (const RaplMeter& meter : m_meters)
        all += meter.where;
    return all;
}

void RaplCollector::addCaps(Collectors& sensors, const RaplMeter& meter) const
{
    const std::filesystem::path folder = meter.where;
    if (meter.counter.role != Role::CpuPower || m_root.text(folder / "enabled") != "1")
        return;
    const std::string zone = meter.counter.name.english();
    for (const std::string constraint : {"constraint_0_", "constraint_1_"}) {
        const std::string term = m_root.text(folder / (constraint + "name"));
        if (term != "long_term" && term != "short_term")
            continue;
        const Counter cap = term == "long_term"
                                ? limitFor(meter.counter, "cap", Phrase::tr("%1 cap").arg(zone),
                                           Phrase::tr("The limit on sustained power (PL1)."))
                                : limitFor(meter.counter, "boost-cap", Phrase::tr("%1 boost cap").arg(zone),
                                           Phrase::tr("The limit on short bursts of power (PL2)."));
        sensors.push_back(
            levelSensor(cap, folder, numberIn(m_root, folder / (constraint + "power_limit_uw"), microwattsLimit)));
    }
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
    for (const auto& [counter, taken, isEstimate] : probe.entries())
        packageJoules += counters[counter].role == Role::CpuPower ? taken.value : 0;
    for (const auto& [counter, taken, isEstimate] : probe.entries()) {
        if (counters[counter].role == Role::PlatformPower && taken.value < leastShareOfPackages * packageJoules) {
            counters[counter].role = Role::None;
            counters[counter].description = Phrase::tr(
                "The platform zone. It reads less than the processor here, so it is not the system's power.");
        }
    }
}

} // namespace countertop
