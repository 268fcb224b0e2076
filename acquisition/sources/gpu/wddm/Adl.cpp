#include "acquisition/sensors/Sensor.h"
#include "acquisition/sources/gpu/wddm/CardMeter.h"

#include <array>
#include <cstddef>
#include <cstdlib>
#include <mutex>

// The sizes, offsets and numbers are those of ADL 18.1 on Windows.

namespace countertop {
namespace {

struct AdlAdapter {
    int size;
    int index;
    std::array<char, 256> uniqueName;
    unsigned bus;
    unsigned device;
    unsigned function;
    std::array<char, 1296> rest;
};
static_assert(sizeof(AdlAdapter) == 1572 && offsetof(AdlAdapter, bus) == 264);

struct AdlSensors {
    struct Sensor {
        int isSupported;
        int value;
    };
    static constexpr std::size_t chipWatts = 23;
    static constexpr std::size_t boardWatts = 73;

    int size;
    std::array<Sensor, 256> all;
};
static_assert(sizeof(AdlSensors) == 2052 && offsetof(AdlSensors, all) == 4);

void* allocateForAdl(int size)
{
    return std::malloc(static_cast<std::size_t>(size));
}

class RadeonMeter final : public CardMeter {
public:
    explicit RadeonMeter(DriverLibrary adl)
        : m_adl(adl)
    {
    }

    ~RadeonMeter() override
    {
        if (m_context != nullptr)
            call("ADL2_Main_Control_Destroy", m_context);
    }

    bool open(DisplayAdapter::PciPlace place)
    {
        constexpr int presentAdaptersOnly = 1;
        constexpr int mostAdapters = 250;
        int count = 0;
        if (!call("ADL2_Main_Control_Create", &allocateForAdl, presentAdaptersOnly, &m_context) ||
            !call("ADL2_Adapter_NumberOfAdapters_Get", m_context, &count) || count <= 0 || count > mostAdapters)
            return false;
        std::vector<AdlAdapter> adapters(static_cast<std::size_t>(count), {sizeof(AdlAdapter)});
        if (!call("ADL2_Adapter_AdapterInfo_Get", m_context, adapters.data(), count * int{sizeof(AdlAdapter)}))
            return false;
        // A GPU is listed once for each of its outputs.
        const auto found = std::ranges::find_if(
            adapters, [&](const AdlAdapter& one) { return place.is(one.bus, one.device, one.function); });
        if (found == adapters.end())
            return false;
        m_index = found->index;

        constexpr unsigned discrete = 1;
        constexpr unsigned integratedOrFusion = 2U | 32U;
        unsigned kinds = 0;
        unsigned validKinds = 0;
        const bool isKnown = call("ADL2_Adapter_ASICFamilyType_Get", m_context, m_index, &kinds, &validKinds);
        kinds &= validKinds;
        m_isIntegrated = (kinds & integratedOrFusion) != 0 && (kinds & discrete) == 0;
        return isKnown;
    }

    bool isIntegrated() const override { return m_isIntegrated; }

    std::optional<CardReading> read() override
    {
        // A GPU that is awake draws something.
        constexpr Scale wholeWatts{1, 1, 5000};
        constexpr Scale fixedPointWatts{256, 1, 5000};
        if (AdlSensors sensors{sizeof sensors}; call("ADL2_New_QueryPMLogData_Get", m_context, m_index, &sensors)) {
            const AdlSensors::Sensor board = sensors.all[AdlSensors::boardWatts];
            const AdlSensors::Sensor chip = sensors.all[AdlSensors::chipWatts];
            // The chip's watts must not stand in for a reading of the board's that has failed.
            m_hasBoard = m_hasBoard || (board.isSupported != 0 && (board.value > 0 || chip.isSupported == 0));
            if (const AdlSensors::Sensor best = m_hasBoard ? board : chip; best.isSupported != 0)
                return CardReading{wholeWatts.apply(best.value)};
        }
        // Polaris and Vega have only this.
        constexpr int totalPower = 0;
        int steps = 0;
        if (m_hasBoard || !call("ADL2_Overdrive6_CurrentPower_Get", m_context, m_index, totalPower, &steps))
            return std::nullopt;
        return CardReading{fixedPointWatts.apply(steps)};
    }

private:
    template <typename... Arguments>
    bool call(const char* function, Arguments... arguments) const
    {
        const std::lock_guard lock(s_mutex);
        return m_adl.succeeds(function, arguments...);
    }

    static inline std::mutex s_mutex; ///< The library is not thread-safe.
    DriverLibrary m_adl;
    void* m_context = nullptr;
    int m_index = 0;
    bool m_isIntegrated = false;
    bool m_hasBoard = false;
};

} // namespace

std::unique_ptr<CardMeter> openRadeon(DriverLibrary adl, DisplayAdapter::PciPlace place)
{
    auto meter = std::make_unique<RadeonMeter>(adl);
    return meter->open(place) ? std::move(meter) : nullptr;
}

} // namespace countertop
