#include "acquisition/Collectors.h"
#include "acquisition/platform/windows/WindowsDevices.h"
#include "acquisition/platform/windows/WindowsMachine.h"
#include "acquisition/platform/windows/WindowsPdh.h"
#include "acquisition/platform/windows/WindowsTables.h"
#include "acquisition/sources/cpu/cpuload/NtCpuLoadCollector.h"
#include "acquisition/sources/gpu/nvidia/Nvml.h"
#include "acquisition/sources/gpu/wddm/NtGpuFinder.h"
#include "acquisition/sources/power/acpi/PowerMeterCollector.h"
#include "acquisition/sources/power/emi/EmiFinder.h"
#include "acquisition/sources/power/supply/NtBatteryCollector.h"
#include "acquisition/sources/system/nt/NtEventsCollector.h"
#include "acquisition/sources/system/nt/WindowsMemoryCollector.h"

namespace countertop {
namespace {

Collectors windowsCollectors()
{
    const std::string nvml = windowsNvmlFile();
    const std::vector<DisplayAdapter> adapters = listDisplayAdapters();
    const bool hasBattery = !listBatteries().empty();
    const bool hasCard = std::ranges::any_of(
        adapters, [](const DisplayAdapter& one) { return one.seemsDiscrete() && (one.isAmd() || one.isIntel()); });
    const EmiSurroundings aroundMeters{.packageCount = countProcessorPackages(),
                                       .hasOtherGpuMeter = hasCard || Nvml::load(nvml).has_value()};

    // They are read and listed in this order.
    Collectors all;
    all.push_back(std::make_unique<EmiFinder>(listEnergyMeters(), &openWindowsQuery, aroundMeters));
    all.push_back(std::make_unique<PowerMeterCollector>(&openWindowsQuery, hasBattery));
    all.push_back(std::make_unique<NtGpuFinder>(adapters, &openWindowsQuery, nvml, NtGpuSurroundings{hasBattery}));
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
