#include "acquisition/Collectors.h"
#include "acquisition/platform/windows/WindowsDevices.h"
#include "acquisition/platform/windows/WindowsMachine.h"
#include "acquisition/platform/windows/WindowsPdh.h"
#include "acquisition/platform/windows/WindowsTables.h"
#include "acquisition/sources/cpu/cpuload/NtCpuLoadCollector.h"
#include "acquisition/sources/gpu/nvidia/Nvml.h"
#include "acquisition/sources/gpu/wddm/NtGpuFinder.h"
#include "acquisition/sources/power/emi/EmiFinder.h"
#include "acquisition/sources/power/supply/NtBatteryCollector.h"
#include "acquisition/sources/system/nt/NtEventsCollector.h"
#include "acquisition/sources/system/nt/WindowsMemoryCollector.h"

namespace countertop {
namespace {

Collectors windowsCollectors()
{
    const std::string nvml = windowsNvmlFile();
    const EmiSurroundings aroundMeters{.packageCount = countProcessorPackages(),
                                       .hasOtherGpuMeter = Nvml::load(nvml).has_value()};

    // They are read and listed in this order.
    Collectors all;
    all.push_back(std::make_unique<EmiFinder>(listEnergyMeters(), &openWindowsQuery, aroundMeters));
    all.push_back(std::make_unique<NtGpuFinder>(listDisplayAdapters(), &openWindowsQuery, nvml));
    all.push_back(std::make_unique<NtCpuLoadCollector>(processorTableReader()));
    all.push_back(std::make_unique<NtEventsCollector>(performanceTableReader(), processorTableReader()));
    all.push_back(std::make_unique<NtBatteryCollector>(listBatteries()));
    all.push_back(std::make_unique<WindowsMemoryCollector>());
    return all;
}

} // namespace

std::span<const SourceFlag> sourceFlags()
{
    return {};
}

Hardware localHardware()
{
    return {.machine = describeWindowsMachine(),
            .makeCollectors = &windowsCollectors,
            .fingerprint = &listWindowsDevices,
            .readConditions = &readWindowsConditions};
}

} // namespace countertop
