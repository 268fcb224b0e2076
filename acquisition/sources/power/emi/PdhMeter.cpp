#include "acquisition/sources/power/emi/PdhMeter.h"

#include "acquisition/text/IdParts.h"

namespace countertop {
namespace {

class PdhMeter final : public EnergyMeter {
public:
    static constexpr std::size_t energyCounter = 0;
    static constexpr std::size_t timeCounter = 1;

    PdhMeter(std::unique_ptr<PdhQuery> query, std::vector<std::string> names)
        : m_query(std::move(query))
        , m_names(std::move(names))
    {
    }

    std::vector<std::string> channelNames() const override { return m_names; }

    void read(Timestamp /*now*/, std::span<std::optional<EmiReading>> readings) override
    {
        constexpr std::uint64_t ticksInAMillisecond = 10'000;
        m_query->collect();
        const Instances energies = m_query->counts(energyCounter);
        const Instances times = m_query->counts(timeCounter);
        for (std::size_t channel = 0; channel < readings.size(); ++channel) {
            const std::optional<std::uint64_t> energy = valueOf(channel, energies);
            const std::optional<std::uint64_t> milliseconds = valueOf(channel, times);
            if (energy && milliseconds)
                readings[channel] = {*energy, *milliseconds * ticksInAMillisecond};
        }
    }

    // Its times are whole milliseconds, which would show in the watts of shorter samples.
    Duration shortestPeriod() const override { return 100ms; }
    std::string location() const override { return "pdh"; }

private:
    using Instances = std::span<const PdhInstance<std::uint64_t>>;

    /// Instances of one name are told apart by their order.
    std::optional<std::uint64_t> valueOf(std::size_t channel, Instances instances) const
    {
        const std::string& name = m_names[channel];
        auto sameNamesBefore = std::ranges::count(std::span(m_names).first(channel), name);
        for (const auto& instance : instances) {
            if (instance.name == name && sameNamesBefore-- == 0)
                return instance.value;
        }
        return std::nullopt;
    }

    std::unique_ptr<PdhQuery> m_query;
    std::vector<std::string> m_names;
};

} // namespace

std::unique_ptr<EnergyMeter> openPdhMeter(const PdhOpener& openQuery)
{
    std::unique_ptr<PdhQuery> query = openQuery({R"(\Energy Meter(*)\Energy)", R"(\Energy Meter(*)\Time)"});
    if (!query)
        return nullptr;
    query->collect();
    std::vector<std::string> names;
    for (const auto& instance : query->counts(PdhMeter::energyCounter)) {
        // "_Total" adds up channels that lie inside each other.
        if (!instance.name.starts_with('_') || idPart(instance.name) != "total")
            names.push_back(instance.name);
    }
    return names.empty() ? nullptr : std::make_unique<PdhMeter>(std::move(query), std::move(names));
}

} // namespace countertop
