#include "acquisition/sources/power/odpm/OdpmFinder.h"

#include "acquisition/platform/linux/FileSensors.h"
#include "acquisition/text/KernelText.h"

namespace countertop {
namespace {

constexpr TotalRules railRules{.stepsPerUnit = 1e6, .fastestRate = 1000};

// Beyond this, the monitor's clock has been reset or has not counted a suspend.
constexpr Duration mostClockDisagreement = 5s;

struct RailReading {
    std::string_view name;
    std::optional<std::uint64_t> microjoules;
};

/// Of a line such as "CH0(T=1234)[S2M_VDD_CPUCL2], 5000000".
std::optional<RailReading> parseRail(std::string_view line)
{
    const std::size_t open = line.find('[');
    const std::size_t close = line.find("],", open);
    if (!line.starts_with("CH") || close == std::string_view::npos)
        return std::nullopt;
    return RailReading{line.substr(open + 1, close - open - 1), parseCount(line.substr(close + 2))};
}

Role roleOfPixelRail(std::string_view name)
{
    const auto mentions = [&](std::string_view part) { return name.find(part) != std::string_view::npos; };
    if (mentions("VDD_CPUCL"))
        return Role::CpuRailPower;
    if (mentions("VDD_G3D"))
        return Role::DiscreteGpuPower;
    return name.ends_with("_MEM") || mentions("VDD2L") ? Role::DramRailPower : Role::None;
}

/// The rails of one monitor, stamped with the monitor's own time.
class RailMonitor final : public Collector {
public:
    RailMonitor(const SysRoot& root, const std::filesystem::path& file)
        : m_where(file)
        , m_file(root.file(file, KernelFile::Delivery::PageByPage))
    {
    }

    Discovery discover() override
    {
        Discovery found;
        for (std::string_view text = m_file.read().value_or(""); !text.empty();) {
            const std::optional<RailReading> rail = parseRail(takeLine(text));
            if (!rail || std::ranges::count(m_rails, rail->name) > 0)
                continue;
            const std::string& name = m_rails.emplace_back(rail->name);
            found.counters.push_back(
                {CounterId("odpm/" + name), Phrase::tr("%1 rail").arg(name),
                 Phrase::tr("One rail of the on-device power monitor. The rails do not add up to the whole device."),
                 Phrase::tr("Power rails"), Kind::Amount, Unit::Joule, roleOfPixelRail(name)});
        }
        m_readings.resize(m_rails.size());
        if (m_rails.empty())
            found.source = unavailable(m_file.problem());
        return found;
    }

    std::optional<Discovery> fallback() const override { return Discovery{unavailable(noAnswerFrom('/' + m_where))}; }

    void sample(Timestamp now, SampleSink& out) override
    {
        std::string_view text = m_file.read().value_or("");
        const std::optional<Timestamp> taken = timeOf(countAfter(text, "t="), now);
        std::ranges::fill(m_readings, std::nullopt);
        while (taken && !text.empty()) {
            const std::optional<RailReading> rail = parseRail(takeLine(text));
            if (const auto known = std::ranges::find(m_rails, rail ? rail->name : ""); rail && known != m_rails.end())
                m_readings[known - m_rails.begin()] = rail->microjoules;
        }
        for (std::size_t rail = 0; rail < m_rails.size(); ++rail)
            out.total(rail, taken.value_or(now), m_readings[rail], railRules);
    }

    bool canBlock() const override { return true; }
    Duration shortestPeriod() const override { return sensorPeriod; }
    std::string location() const override { return m_where; }

private:
    Source unavailable(Problem problem) const
    {
        const std::string device = std::filesystem::path(m_where).parent_path().filename();
        return {"odpm-" + idPart(device), Phrase::tr("Power rails of %1").arg(device), Topic::Power,
                std::move(problem)};
    }

    /// The monitor's time on our clock. Nothing if the two had to be tied together anew, which makes a gap.
    std::optional<Timestamp> timeOf(std::optional<std::uint64_t> milliseconds, Timestamp now)
    {
        if (!milliseconds || *milliseconds > 1ULL << 42U)
            return std::nullopt;
        const Duration stated = std::chrono::milliseconds(*milliseconds);
        const Timestamp origin = m_origin.value_or(now - stated);
        const bool agrees = std::chrono::abs(origin + stated - now) <= mostClockDisagreement;
        m_origin = agrees ? origin : now - stated;
        return agrees ? std::optional(origin + stated) : std::nullopt;
    }

    std::string m_where;
    KernelFile m_file;
    std::vector<std::string> m_rails;
    std::vector<std::optional<std::uint64_t>> m_readings;
    std::optional<Timestamp> m_origin;
};

} // namespace

Discovery OdpmFinder::discover()
{
    // Only Pixel phones have it, so other machines are not told that it is missing.
    Discovery found;
    for (const std::string& device : root().list("sys/bus/iio/devices")) {
        const std::filesystem::path file = root().resolve("sys/bus/iio/devices/" + device + "/energy_value");
        if (file.empty())
            continue;
        found.source = {"odpm", Phrase::tr("Power rails"), Topic::Power};
        found.parts.push_back(std::make_unique<RailMonitor>(root(), file));
    }
    return found;
}

} // namespace countertop
