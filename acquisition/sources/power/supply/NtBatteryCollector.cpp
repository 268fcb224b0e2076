#include "acquisition/sources/power/supply/NtBatteryCollector.h"

#include "acquisition/sensors/Sensor.h"

namespace countertop {
namespace {

Source batterySource(std::optional<Problem> problem = {})
{
    return {"supply", Phrase::tr("Batteries"), Topic::Other, std::move(problem)};
}

bool holdsABattery(const BatteryReport& report)
{
    return report.presence == BatteryReport::Presence::Present;
}

std::optional<double> mainsState(std::span<const BatteryReport> reports)
{
    std::optional<double> state;
    for (const BatteryReport& report : reports) {
        if (report.isOnMains)
            state = std::max(state.value_or(0), *report.isOnMains ? 100.0 : 0.0);
    }
    return state;
}

} // namespace

NtBatteryCollector::NtBatteryCollector(Devices devices)
    : m_devices(std::move(devices))
    , m_reports(m_devices.size())
    , m_isOffered(m_devices.size())
{
}

Discovery NtBatteryCollector::discover()
{
    Discovery found{batterySource()};
    readAll();
    if (std::ranges::none_of(m_reports, holdsABattery)) {
        found.source.problem = {Phrase::tr("This machine shows no battery."),
                                Phrase::tr("If it has one, check that Device Manager lists it as working.")};
        return found;
    }

    // With one battery unmeasured, the sum of the others would be too low.
    if (std::ranges::all_of(m_reports,
                            [](const BatteryReport& one) { return one.tellsWatts || !holdsABattery(one); })) {
        found.counters.push_back(
            {CounterId("battery/draw"), Phrase::tr("Draw on battery"),
             Phrase::tr("What all batteries deliver while no charger is online; otherwise unknown."), found.source.name,
             Kind::Level, Unit::Watt, Role::BatteryDraw});
        m_figures.emplace_back([this] { return drawOnBatteries(m_reports); });
    }
    for (std::size_t place = 0; place < m_reports.size(); ++place) {
        if (holdsABattery(m_reports[place]))
            offerBattery(found, place);
    }
    found.counters.push_back({CounterId("charger/AC/online"), Phrase::tr("%1 online").arg("AC"),
                              Phrase::tr("Whether this charger is plugged in."), found.source.name, Kind::Level,
                              Unit::Percent, Role::State});
    m_figures.emplace_back([this] { return mainsState(m_reports); });
    return found;
}

std::optional<Discovery> NtBatteryCollector::fallback() const
{
    if (m_devices.empty())
        return std::nullopt;
    return Discovery{batterySource(noAnswerFrom(location()))};
}

void NtBatteryCollector::offerBattery(Discovery& found, std::size_t place)
{
    const std::string name = "BAT" + std::to_string(place);
    const auto offer = [&](std::optional<double> BatteryReport::* figure, const char* id, Unit unit,
                           const Phrase& title, Phrase description) {
        found.counters.push_back({CounterId("battery/" + name + '/' + id), title.arg(name), std::move(description),
                                  found.source.name, Kind::Level, unit});
        m_figures.emplace_back([this, place, figure] { return m_reports[place].*figure; });
    };

    m_isOffered[place] = true;
    offer(&BatteryReport::percent, "level", Unit::Percent, Phrase::tr("%1 level"),
          Phrase::tr("How full the battery is."));
    if (!m_reports[place].tellsWatts)
        return;
    offer(&BatteryReport::dischargeWatts, "discharge", Unit::Watt, Phrase::tr("%1 discharge"),
          Phrase::tr("What flows out of the battery. Its firmware smooths this over seconds."));
    offer(&BatteryReport::chargeWatts, "charge", Unit::Watt, Phrase::tr("%1 charging"),
          Phrase::tr("What flows into the battery. It is no part of the machine's draw."));
    offer(&BatteryReport::joules, "energy", Unit::Joule, Phrase::tr("%1 stored"),
          Phrase::tr("The energy in the battery. It moves in coarse steps."));
    offer(&BatteryReport::joulesWhenFull, "energy-full", Unit::Joule, Phrase::tr("%1 when full"),
          Phrase::tr("The energy that the battery holds when it is full."));
    offer(&BatteryReport::volts, "voltage", Unit::Volt, Phrase::tr("%1 voltage"), Phrase::tr("The battery's voltage."));
}

void NtBatteryCollector::sample(Timestamp now, SampleSink& out)
{
    readAll();
    for (std::size_t counter = 0; counter < m_figures.size(); ++counter)
        out.level(counter, now, m_figures[counter]());

    // A place for a battery is listed while it is empty too, so filling it changes no list of devices.
    for (std::size_t place = 0; place < m_reports.size(); ++place) {
        if (holdsABattery(m_reports[place]) && !m_isOffered[place])
            out.askForRescan();
    }
}

std::string NtBatteryCollector::location() const
{
    std::string where;
    for (const auto& device : m_devices)
        where += device->path();
    return where;
}

void NtBatteryCollector::readAll()
{
    for (std::size_t place = 0; place < m_devices.size(); ++place) {
        m_reports[place] = readBatteryReport(*m_devices[place]);
        // Opening it once a second costs little, and an open handle would not survive a restart of its driver.
        m_devices[place]->close();
    }
}

} // namespace countertop
