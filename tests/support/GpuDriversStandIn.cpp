#include "tests/support/GpuDriversStandIn.h"

#include <array>
#include <chrono>
#include <cstdint>
#include <cstring>

// It shares no structure with the product. The offsets follow from ADL 18.1's and IGCL 1.1's headers, and from
// d3dkmthk.h, for 64-bit Windows.

namespace {

constexpr int failure = -1;

template <typename Value>
void put(void* block, std::size_t offset, Value value)
{
    std::memcpy(static_cast<char*>(block) + offset, static_cast<const void*>(&value), sizeof value);
}

template <typename Value = std::uint32_t>
Value take(const void* block, std::size_t offset)
{
    Value value{};
    std::memcpy(static_cast<void*>(&value), static_cast<const char*>(block) + offset, sizeof value);
    return value;
}

int answer(bool isRight, int opened = 0)
{
    ++gpuDriversStandIn()->calls;
    gpuDriversStandIn()->open += isRight ? opened : 0;
    return isRight ? 0 : failure;
}

/// By ADL's index, which it has for each output.
constexpr std::array radeonBuses{6, 3, 3, 4, 5};
constexpr std::array<std::uint8_t, 3> arcBuses{0, 8, 7};

void putSensor(void* sensors, std::size_t number, int value)
{
    put(sensors, 4 + 8 * number, 1);
    put(sensors, 8 + 8 * number, value);
}

void putItem(void* telemetry, std::size_t offset, std::uint32_t unit, double value)
{
    put(telemetry, offset, true);
    put(telemetry, offset + 4, unit);
    put(telemetry, offset + 8, 9);
    put(telemetry, offset + 16, value);
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

GpuDriversStandIn* gpuDriversStandIn()
{
    static GpuDriversStandIn state;
    return &state;
}

int ADL2_Main_Control_Create(void* (*allocate)(int), int /*presentOnly*/, void** context)
{
    *context = gpuDriversStandIn();
    return answer(allocate != nullptr, 1);
}

int ADL2_Main_Control_Destroy(void* context)
{
    return answer(context == gpuDriversStandIn(), -1);
}

int ADL2_Adapter_NumberOfAdapters_Get(void* /*context*/, int* count)
{
    *count = radeonBuses.size();
    return answer(true);
}

int ADL2_Adapter_AdapterInfo_Get(void* /*context*/, void* adapters, int size)
{
    const bool fits = size == 1572 * std::ssize(radeonBuses);
    for (std::size_t index = 0; fits && index < radeonBuses.size(); ++index) {
        put(adapters, 1572 * index + 4, static_cast<int>(index));
        put(adapters, 1572 * index + 264, std::array{radeonBuses.at(index), 0, 0, 1002});
    }
    return answer(fits);
}

int ADL2_Adapter_ASICFamilyType_Get(void* /*context*/, int index, int* types, int* valids)
{
    *types = radeonBuses.at(index) == 6 ? 0x22 : 0x1;
    *valids = 0xAF;
    return answer(true);
}

int ADL2_New_QueryPMLogData_Get(void* /*context*/, int index, void* sensors)
{
    const int bus = radeonBuses.at(index);
    if (bus == 3)
        putSensor(sensors, 73, gpuDriversStandIn()->boardWatts);
    putSensor(sensors, 23, std::array{240, 203, 0, 35}.at(bus - 3));
    return answer(bus != 5 && !gpuDriversStandIn()->fails);
}

int ADL2_Overdrive6_CurrentPower_Get(void* /*context*/, int index, int type, int* value)
{
    *value = 0x7680;
    return answer(radeonBuses.at(index) == 5 && type == 0);
}

int ctlInit(void* arguments, void** context)
{
    *context = gpuDriversStandIn();
    return answer(take(arguments, 0) == 36 && take(arguments, 8) == 0x1'0001 && take(arguments, 12) == 1, 1);
}

int ctlClose(void* context)
{
    return answer(context == gpuDriversStandIn(), -1);
}

int ctlEnumerateDevices(void* /*context*/, std::uint32_t* count, const std::uint8_t** devices)
{
    for (std::uint32_t index = 0; index < *count; ++index)
        devices[index] = &arcBuses.at(index);
    *count = arcBuses.size();
    return answer(true);
}

int ctlGetDeviceProperties(const std::uint8_t* bus, void* properties)
{
    put(take<void*>(properties, 8), 0, std::uint64_t{*bus});
    put(properties, 188, *bus == 0 ? 1 : 0);
    put(properties, 200, *bus);
    return answer(take(properties, 0) == 320 && take<std::uint8_t>(properties, 4) >= 2 && take(properties, 16) == 8);
}

int ctlPowerTelemetryGet(const std::uint8_t* bus, void* telemetry)
{
    using Clock = std::chrono::steady_clock;
    static const Clock::time_point start = Clock::now();
    const double given = gpuDriversStandIn()->seconds;
    const double seconds = given >= 0 ? given : std::chrono::duration<double>(Clock::now() - start).count();
    putItem(telemetry, 8, 7, 1.8e9 + seconds);
    putItem(telemetry, 32, 6, (*bus == 7 ? 150 : 60) * (3600 + seconds));
    if (*bus == 7)
        putItem(telemetry, 384, 6, 190 * (3600 + seconds));
    return answer(take(telemetry, 0) == 1024 && !gpuDriversStandIn()->fails);
}

int D3DKMTOpenAdapterFromLuid(void* request)
{
    put(request, 8, 0x4000 + take(request, 0));
    return answer(take(request, 4) == 0, 1);
}

int D3DKMTCloseAdapter(const void* request)
{
    return answer(take(request, 0) >= 0x4000, -1);
}

int D3DKMTQueryAdapterInfo(const void* request)
{
    const std::uint32_t luid = take(request, 0) - 0x4000;
    const bool isData = take(request, 4) == 62 && take(request, 16) == 64;
    const bool isCaps = take(request, 4) == 63 && take(request, 16) == 40;
    if (isData && (luid == 3 || luid == 7))
        put(take<void*>(request, 8), 48, std::array{luid == 3 ? 1450 : 0, 873, 615});
    if (isCaps && luid == 7)
        put(take<void*>(request, 8), 24, 3300);
    return answer((isData || isCaps) && !gpuDriversStandIn()->fails);
}

} // extern "C"
// NOLINTEND(readability-identifier-naming)
