#include "acquisition/sources/gpu/wddm/D3dkmt.h"

#include "acquisition/sensors/Sensor.h"

#include <array>
#include <cstddef>

// The layouts are those of d3dkmthk.h, which MinGW lacks.

namespace countertop {
namespace {

struct KmtOpen {
    std::uint32_t luidLow;
    std::uint32_t luidHigh;
    std::uint32_t handle;
};

struct KmtQuery {
    std::uint32_t handle;
    std::uint32_t type;
    void* data;
    std::uint32_t size;
};

struct alignas(8) KmtPerfData {
    static constexpr std::uint32_t type = 62;

    std::array<std::uint64_t, 6> chipAndMemory;
    std::uint32_t fanRpm;
    std::uint32_t tenthsOfAPercentOfPower;
    std::uint32_t tenthsOfADegree;
};
static_assert(sizeof(KmtPerfData) == 64 && offsetof(KmtPerfData, tenthsOfADegree) == 56);

struct alignas(8) KmtPerfDataCaps {
    static constexpr std::uint32_t type = 63;

    std::array<std::uint64_t, 3> chipAndMemory;
    std::uint32_t highestFanRpm;
    std::array<std::uint32_t, 2> temperatures;
};
static_assert(sizeof(KmtPerfDataCaps) == 40 && offsetof(KmtPerfDataCaps, highestFanRpm) == 24);

template <typename Data>
std::optional<Data> queryAdapter(DriverLibrary gdi, Luid adapter)
{
    const auto luid = static_cast<std::uint64_t>(adapter);
    KmtOpen opened{static_cast<std::uint32_t>(luid), static_cast<std::uint32_t>(luid >> 32U)};
    if (!gdi.has("D3DKMTQueryAdapterInfo") || !gdi.succeeds("D3DKMTOpenAdapterFromLuid", &opened))
        return std::nullopt;
    Data data{};
    KmtQuery query{opened.handle, Data::type, &data, sizeof data};
    const bool isAnswered = gdi.succeeds("D3DKMTQueryAdapterInfo", &query);
    gdi.succeeds("D3DKMTCloseAdapter", &opened.handle);
    return isAnswered ? std::optional(data) : std::nullopt;
}

} // namespace

GpuCooling readGpuCooling(DriverLibrary gdi, Luid adapter)
{
    // A driver without a sensor leaves its temperature at 0.
    constexpr Scale tenthsOfADegree{10, 0.1, 200};
    constexpr Scale revolutions{1, 0, 65'534};
    const auto data = queryAdapter<KmtPerfData>(gdi, adapter);
    return data ? GpuCooling{tenthsOfADegree.apply(data->tenthsOfADegree), revolutions.apply(data->fanRpm)}
                : GpuCooling();
}

bool hasGpuFan(DriverLibrary gdi, Luid adapter)
{
    const auto caps = queryAdapter<KmtPerfDataCaps>(gdi, adapter);
    return (caps && caps->highestFanRpm > 0) || readGpuCooling(gdi, adapter).fanRpm > 0;
}

} // namespace countertop
