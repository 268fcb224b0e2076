#include "acquisition/Collectors.h"
#include "acquisition/emi/EmiFinder.h"
#include "acquisition/nt/NtBatteryCollector.h"
#include "acquisition/nt/NtCpuLoadCollector.h"
#include "acquisition/nt/NtEventsCollector.h"
#include "acquisition/nt/NtGpuFinder.h"
#include "acquisition/nvidia/Nvml.h"
#include "acquisition/windows/WindowsDevices.h"
#include "acquisition/windows/WindowsMachine.h"
#include "acquisition/windows/WindowsMemoryCollector.h"
#include "acquisition/windows/WindowsPdh.h"
#include "acquisition/windows/WindowsTables.h"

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
