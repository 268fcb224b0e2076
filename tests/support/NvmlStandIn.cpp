#include "tests/support/NvmlStandIn.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>
#include <span>
#include <string_view>
#include <thread>

// The signatures, layouts and status codes are those that NVIDIA documents for NVML.

namespace {

constexpr int success = 0;
constexpr int uninitialised = 1;
constexpr int invalidArgument = 2;
constexpr int notSupported = 3;
constexpr int notFound = 6;
constexpr int insufficientSize = 7;
constexpr int gpuIsLost = 15;

struct StandInGpu {
    std::string_view address;
    const char* name;
    unsigned bus;
    bool isOld;
};

struct Utilization {
    unsigned gpu;
    unsigned memory;
};

struct Memory {
    unsigned long long total;
    unsigned long long free;
    unsigned long long used;
};

struct PciInfo {
    std::array<char, 16> legacyBusId;
    unsigned domain;
    unsigned bus;
    unsigned device;
    unsigned deviceId;
    unsigned subsystemId;
    std::array<char, 32> busId;
};

struct GpmEntry {
    unsigned metricId;
    int status;
    double value;
    std::array<char*, 3> names;
};

struct GpmMetricsGet {
    unsigned version;
    unsigned count;
    const long long* first;
    const long long* second;
    std::array<GpmEntry, 333> metrics;
};

constexpr std::array<StandInGpu, 2> standInGpus{
    {{"0000:1a:00.0", "Stand-in A", 0x1A, false}, {"0000:b3:00.0", "Stand-in B", 0xB3, true}}};

template <typename Value>
int answer(const StandInGpu* gpu, Value* out, Value value, bool needsANewGpu = false)
{
    if (nvmlStandIn()->running == 0)
        return uninitialised;
    if (nvmlStandIn()->firstIsLost && !gpu->isOld)
        return gpuIsLost;
    if (needsANewGpu && gpu->isOld)
        return notSupported;
    *out = value;
    return success;
}

void hangWhile(const std::atomic<bool>& hangs)
{
    if (!hangs)
        return;
    ++nvmlStandIn()->hangingCalls;
    while (hangs)
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    --nvmlStandIn()->hangingCalls;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

NvmlStandIn* nvmlStandIn()
{
    static NvmlStandIn state;
    return &state;
}

int nvmlInit_v2()
{
    ++nvmlStandIn()->starts;
    hangWhile(nvmlStandIn()->startHangs);
    nvmlStandIn()->running += nvmlStandIn()->startStatus == success ? 1 : 0;
    return nvmlStandIn()->startStatus;
}

int nvmlShutdown()
{
    hangWhile(nvmlStandIn()->shutdownHangs);
    --nvmlStandIn()->running;
    return success;
}

int nvmlDeviceGetCount_v2(unsigned* count)
{
    *count = nvmlStandIn()->firstIsAlone ? 1 : static_cast<unsigned>(standInGpus.size());
    return success;
}

int nvmlDeviceGetHandleByIndex_v2(unsigned index, const StandInGpu** gpu)
{
    // Not in the order of their addresses.
    *gpu = &standInGpus.at(nvmlStandIn()->firstIsAlone ? 0 : 1 - index);
    return success;
}

int nvmlDeviceGetHandleByPciBusId_v2(const char* address, const StandInGpu** gpu)
{
    for (const StandInGpu& one : standInGpus) {
        if (one.address == address)
            return answer(&one, gpu, &one);
    }
    return notFound;
}

int nvmlDeviceGetPciInfo_v3(const StandInGpu* gpu, PciInfo* pci)
{
    return answer(gpu, pci, {.bus = gpu->bus});
}

int nvmlDeviceGetName(const StandInGpu* gpu, char* name, unsigned length)
{
    std::strncpy(name, gpu->name, length);
    return success;
}

int nvmlDeviceGetUtilizationRates(const StandInGpu* gpu, Utilization* rates)
{
    return answer(gpu, rates, {gpu->isOld ? 5 : nvmlStandIn()->load.load(), 21});
}
int nvmlDeviceGetEncoderUtilization(const StandInGpu* gpu, unsigned* percent, unsigned* /*period*/)
{
    return answer(gpu, percent, 12U, true);
}
int nvmlDeviceGetTotalEnergyConsumption(const StandInGpu* gpu, unsigned long long* energy)
{
    return answer(gpu, energy, nvmlStandIn()->millijoules.load(), true);
}
int nvmlDeviceGetPowerUsage(const StandInGpu* gpu, unsigned* milliwatts)
{
    return answer(gpu, milliwatts, gpu->isOld ? nvmlStandIn()->oldMilliwatts.load() : 212'250U);
}
int nvmlDeviceGetEnforcedPowerLimit(const StandInGpu* gpu, unsigned* milliwatts)
{
    return answer(gpu, milliwatts, 350'000U);
}
int nvmlDeviceGetMemoryInfo(const StandInGpu* gpu, Memory* memory)
{
    return answer(gpu, memory, {24'000'000'000, 18'000'000'000, 6'000'000'000});
}
int nvmlDeviceGetClockInfo(const StandInGpu* gpu, int clock, unsigned* megahertz)
{
    return answer(gpu, megahertz, std::array{1905U, 1900U, 9501U, 1650U}.at(clock));
}
int nvmlDeviceGetTemperature(const StandInGpu* gpu, int /*sensor*/, unsigned* degrees)
{
    return answer(gpu, degrees, 67U);
}
int nvmlDeviceGetTemperatureThreshold(const StandInGpu* gpu, int threshold, unsigned* degrees)
{
    return answer(gpu, degrees, threshold == 0 ? 98U : 95U, true);
}
int nvmlDeviceGetFanSpeed(const StandInGpu* gpu, unsigned* percent)
{
    if (!gpu->isOld)
        hangWhile(nvmlStandIn()->fanHangs);
    return answer(gpu, percent, 48U, true);
}

int nvmlDeviceGetProcessUtilization(const StandInGpu* gpu, NvmlStandIn::ProcessSample* samples, unsigned* count,
                                    unsigned long long lastSeen)
{
    std::vector<NvmlStandIn::ProcessSample> newer = nvmlStandIn()->processSamples;
    std::erase_if(newer, [&](const auto& sample) { return sample.timeStamp <= lastSeen; });
    const unsigned room = *count;
    if (const int status = answer(gpu, count, static_cast<unsigned>(newer.size()), true); status != success)
        return status;
    if (newer.size() > room)
        return insufficientSize;
    std::ranges::copy(newer, samples);
    return newer.empty() ? notFound : success;
}

int nvmlGpmQueryDeviceSupport(const StandInGpu* gpu, unsigned* support)
{
    return support[0] == 1 ? answer(gpu, &support[1], nvmlStandIn()->hasGpm && !gpu->isOld ? 1U : 0U) : invalidArgument;
}
int nvmlGpmSampleAlloc(long long** sample)
{
    ++nvmlStandIn()->gpmSamples;
    *sample = std::make_unique<long long>().release();
    return success;
}
int nvmlGpmSampleFree(long long* sample)
{
    --nvmlStandIn()->gpmSamples;
    const std::unique_ptr<long long> freed(sample);
    return success;
}
int nvmlGpmSampleGet(const StandInGpu* gpu, long long* sample)
{
    return answer(gpu, sample, nvmlStandIn()->gpmMilliseconds.load(), true);
}
int nvmlGpmMetricsGet(GpmMetricsGet* request)
{
    if (request->version != 1 || *request->second - *request->first <= 100)
        return invalidArgument;
    for (GpmEntry& metric : std::span(request->metrics).first(request->count))
        metric = {
            metric.metricId, metric.metricId < 60 ? success : notSupported, static_cast<double>(metric.metricId), {}};
    return success;
}

// Only the older name, as in drivers before 535.
int nvmlDeviceGetCurrentClocksThrottleReasons(const StandInGpu* gpu, unsigned long long* reasons)
{
    return answer(gpu, reasons, nvmlStandIn()->reasons.load());
}
}
// NOLINTEND(readability-identifier-naming)
