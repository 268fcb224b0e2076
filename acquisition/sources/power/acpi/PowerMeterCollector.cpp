#include "acquisition/sources/power/acpi/PowerMeterCollector.h"

#include "acquisition/sensors/Sensor.h"
#include "acquisition/text/IdParts.h"

namespace countertop {
namespace {

constexpr auto powerMeterPath = R"(\Power Meter(*)\Power)";

Source powerMeterSource(std::optional<Problem> problem = {})
{
    return {"acpi", Phrase::tr("ACPI power meters"), Topic::Power, std::move(problem)};
}

} // namespace

PowerMeterCollector::PowerMeterCollector(PdhOpener openQuery, bool hasBattery)
    : m_openQuery(std::move(openQuery))
    , m_hasBattery(hasBattery)
{
}

Discovery PowerMeterCollector::discover()
{
    m_query = m_openQuery({powerMeterPath});
    if (!m_query)
        return {};
    m_query->collect();
    for (const auto& instance : m_query->counts(0)) {
        // "_Total" adds up meters that may see the same joules.
        if (idPart(instance.name) != "total" && std::ranges::count(m_names, instance.name) == 0)
            m_names.push_back(instance.name);
    }
    const auto alive = std::ranges::count_if(m_names, [this](const auto& name) { return wattsOf(name).has_value(); });

    Discovery found{m_names.empty() ? Source() : powerMeterSource()};
    for (const std::string& name : m_names) {
        // Windows shows a battery as such a meter too, and does not say what each of several measures.
        const bool isInput = !m_hasBattery && alive == 1 && wattsOf(name);
        found.counters.push_back(
            {.id = CounterId("acpi/" + idPart(name)),
             .name = {"%1", {name}},
             .description = isInput
                                ? Phrase::tr("The firmware's meter, which is taken for the machine's input.")
                                : Phrase::tr("A meter of unknown extent, perhaps a battery's. It is part of no total."),
             .group = Phrase::tr("Power sensors"),
             .unit = Unit::Watt,
             .role = isInput ? Role::InputPower : Role::None});
    }
    return found;
}

std::optional<Discovery> PowerMeterCollector::fallback() const
{
    return Discovery{powerMeterSource(noAnswerFrom("pdh.dll"))};
}

void PowerMeterCollector::sample(Timestamp now, SampleSink& out)
{
    m_query->collect();
    for (std::size_t counter = 0; counter < m_names.size(); ++counter)
        out.level(counter, now, wattsOf(m_names[counter]));
}

std::string PowerMeterCollector::location() const
{
    return powerMeterPath;
}

std::optional<double> PowerMeterCollector::wattsOf(const std::string& name)
{
    // Many firmwares declare a meter that always says 0.
    constexpr Scale milliwatts{1e3, 1e-3, 1e5};
    for (const auto& instance : m_query->counts(0)) {
        if (instance.name == name && instance.value)
            return milliwatts.apply(static_cast<std::int64_t>(*instance.value));
    }
    return std::nullopt;
}

} // namespace countertop
