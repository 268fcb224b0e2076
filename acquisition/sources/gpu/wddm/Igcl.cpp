#include "acquisition/sources/gpu/wddm/CardMeter.h"

#include <array>
#include <cstddef>

// The sizes, offsets and numbers are those of IGCL 1.1, which has telemetry for 64-bit programs alone.

namespace countertop {
namespace {

struct IgclStart {
    std::uint32_t size = sizeof(IgclStart);
    std::uint8_t version = 0;
    std::uint32_t interfaceVersion = 0x1'0001;
    std::uint32_t flags = 1; ///< Level Zero, which telemetry needs.
    std::array<std::uint8_t, 20> rest{};
};
static_assert(sizeof(IgclStart) == 36 && offsetof(IgclStart, flags) == 12);

struct IgclProperties {
    std::uint32_t size = sizeof(IgclProperties);
    std::uint8_t version = 2;
    alignas(8) Luid* luid = nullptr;
    alignas(8) std::uint32_t luidSize = sizeof(Luid);
    std::array<std::uint8_t, 168> beforeFlags{};
    std::uint32_t flags = 0;
    std::array<std::uint8_t, 8> beforePlace{};
    std::uint8_t bus = 0;
    std::uint8_t device = 0;
    std::uint8_t function = 0;
    std::array<std::uint8_t, 117> rest{};
};
static_assert(sizeof(IgclProperties) == 320 && offsetof(IgclProperties, luidSize) == 16 &&
              offsetof(IgclProperties, flags) == 188 && offsetof(IgclProperties, bus) == 200);

struct IgclItem {
    static constexpr std::uint32_t joules = 6;
    static constexpr std::uint32_t seconds = 7;

    std::uint8_t isSupported = 0;
    std::uint32_t unit = 0;
    std::uint32_t type = 0;
    alignas(8) double value = 0;

    std::optional<std::uint64_t> stepsOf(std::uint32_t expectedUnit, double stepsPerUnit) const
    {
        constexpr std::uint32_t doubleType = 9;
        const double steps = value * stepsPerUnit;
        const bool isUsable =
            isSupported != 0 && unit == expectedUnit && type == doubleType && steps >= 0 && steps < 1e19;
        return isUsable ? std::optional(static_cast<std::uint64_t>(steps)) : std::nullopt;
    }
};
static_assert(sizeof(IgclItem) == 24 && offsetof(IgclItem, value) == 16);

struct IgclTelemetry {
    std::uint32_t size = sizeof(IgclTelemetry);
    std::uint8_t version = 1;
    IgclItem time;
    IgclItem chipEnergy;
    std::array<std::uint8_t, 328> beforeBoard{};
    IgclItem boardEnergy;
    std::array<std::uint8_t, 616> rest{};
};
static_assert(sizeof(IgclTelemetry) == 1024 && offsetof(IgclTelemetry, chipEnergy) == 32 &&
              offsetof(IgclTelemetry, boardEnergy) == 384);

class ArcMeter final : public CardMeter {
public:
    explicit ArcMeter(DriverLibrary igcl)
        : m_igcl(igcl)
    {
    }

    ~ArcMeter() override
    {
        if (m_context != nullptr)
            m_igcl.succeeds("ctlClose", m_context);
    }

    bool open(DisplayAdapter::PciPlace place)
    {
        constexpr std::uint32_t integrated = 1;
        IgclStart start;
        std::uint32_t count = 0;
        if (!m_igcl.succeeds("ctlInit", &start, &m_context) ||
            !m_igcl.succeeds("ctlEnumerateDevices", m_context, &count, static_cast<void**>(nullptr)))
            return false;
        std::vector<void*> devices(count);
        if (!m_igcl.succeeds("ctlEnumerateDevices", m_context, &count, devices.data()))
            return false;
        for (void* device : devices) {
            Luid luid{};
            IgclProperties properties{.luid = &luid};
            if (m_igcl.succeeds("ctlGetDeviceProperties", device, &properties) &&
                place.is(properties.bus, properties.device, properties.function)) {
                m_device = device;
                m_isIntegrated = (properties.flags & integrated) != 0;
                return true;
            }
        }
        return false;
    }

    bool isIntegrated() const override { return m_isIntegrated; }

    std::optional<CardReading> read() override
    {
        IgclTelemetry now;
        if (!m_igcl.succeeds("ctlPowerTelemetryGet", m_device, &now))
            return std::nullopt;
        // The two totals have nothing in common, so one must never follow the other.
        if (m_energy == nullptr) {
            const bool hasBoard = now.boardEnergy.isSupported != 0 && now.boardEnergy.value > 0;
            m_energy = hasBoard ? &IgclTelemetry::boardEnergy : &IgclTelemetry::chipEnergy;
        }
        const auto picowattHours = (now.*m_energy).stepsOf(IgclItem::joules, 1e12 / 3600);
        const auto ticks = now.time.stepsOf(IgclItem::seconds, 1e7);
        if (!picowattHours || !ticks)
            return std::nullopt;
        return CardReading{.energy = EmiReading{*picowattHours, *ticks}};
    }

private:
    DriverLibrary m_igcl;
    void* m_context = nullptr;
    void* m_device = nullptr;
    IgclItem IgclTelemetry::* m_energy = nullptr;
    bool m_isIntegrated = false;
};

} // namespace

std::unique_ptr<CardMeter> openArc(DriverLibrary igcl, DisplayAdapter::PciPlace place)
{
    auto meter = std::make_unique<ArcMeter>(igcl);
    return meter->open(place) ? std::move(meter) : nullptr;
}

} // namespace countertop
