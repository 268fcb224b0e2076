#include "acquisition/Collectors.h"
#include "acquisition/platform/linux/LinuxConditions.h"
#include "acquisition/platform/linux/LinuxMachine.h"
#include "acquisition/sources/cpu/cpustate/CpuClockFinder.h"
#include "acquisition/sources/cpu/cpustate/CpuIdleFinder.h"
#include "acquisition/sources/cpu/cpustate/CpuThrottleFinder.h"
#include "acquisition/sources/cpu/netburst/MachineLibrary.h"
#include "acquisition/sources/cpu/netburst/NetburstFinder.h"
#include "acquisition/sources/cpu/perf/PerfEventLibrary.h"
#include "acquisition/sources/cpu/perf/PerfFinder.h"
#include "acquisition/sources/gpu/adreno/AdrenoFinder.h"
#include "acquisition/sources/gpu/drm/GpuFinder.h"
#include "acquisition/sources/gpu/malivideo/VideoFinder.h"
#include "acquisition/sources/power/hwmon/HwmonFinder.h"
#include "acquisition/sources/power/hwmon/IioRailFinder.h"
#include "acquisition/sources/power/odpm/OdpmFinder.h"
#include "acquisition/sources/power/rapl/RaplCollector.h"
#include "acquisition/sources/power/raspberry/FirmwareFinder.h"
#include "acquisition/sources/power/supply/SupplyFinder.h"
#include "acquisition/sources/power/thermal/ThermalFinder.h"
#include "acquisition/sources/system/proc/CpuLoadCollector.h"
#include "acquisition/sources/system/proc/DiskCollector.h"
#include "acquisition/sources/system/proc/KernelEventsCollector.h"
#include "acquisition/sources/system/proc/MemoryCollector.h"
#include "acquisition/sources/system/proc/NetworkCollector.h"
#include "acquisition/sources/system/proc/PressureCollector.h"
#include "acquisition/sources/system/processes/ProcessSetCollector.h"
#include "acquisition/sources/system/processes/ProcessSources.h"

namespace countertop {

namespace {

Collectors linuxCollectors(const SysRoot& root, Wishes wishes, const std::shared_ptr<PerfMemory>& perfMemory,
                           const std::shared_ptr<const malivideo::Setup>& video, const ProcessSourceMaker& processes)
{
    // They are read and listed in this order. Energy comes first, so that it is read closest to the tick.
    Collectors all;
    all.push_back(std::make_unique<RaplCollector>(root));
    all.push_back(std::make_unique<GpuFinder>(root));
    all.push_back(std::make_unique<AdrenoFinder>(root, takeAdrenoWishes(wishes)));
    all.push_back(std::make_unique<CpuLoadCollector>(root));
    all.push_back(std::make_unique<NetburstFinder>(root, takeNetburstWishes(root, wishes)));
    all.push_back(std::make_unique<PerfFinder>(root, wishes, perfMemory));
    all.push_back(std::make_unique<KernelEventsCollector>(root));
    all.push_back(std::make_unique<SupplyFinder>(root));
    all.push_back(std::make_unique<OdpmFinder>(root));
    all.push_back(std::make_unique<HwmonFinder>(root));
    all.push_back(std::make_unique<IioRailFinder>(root));
    all.push_back(std::make_unique<RaspberryFirmwareFinder>(root));
    all.push_back(std::make_unique<ThermalFinder>(root));
    all.push_back(std::make_unique<CpuClockFinder>(root));
    all.push_back(std::make_unique<CpuIdleFinder>(root));
    all.push_back(std::make_unique<CpuThrottleFinder>(root));
    all.push_back(std::make_unique<malivideo::VideoFinder>(root, video, wishes.ids));
    all.push_back(std::make_unique<MemoryCollector>(root));
    all.push_back(std::make_unique<PressureCollector>(root));
    all.push_back(std::make_unique<DiskCollector>(root));
    all.push_back(std::make_unique<NetworkCollector>(root));
    all.push_back(std::make_unique<ProcessSetCollector>(processes, wishes.ids));
    return all;
}

} // namespace

std::span<const SourceFlag> sourceFlags()
{
    return malivideo::flags;
}

Hardware linuxHardware(const std::filesystem::path& root, const SourceSettings& settings,
                       const std::shared_ptr<FileLog>& log)
{
    const SysRoot sysRoot = log ? SysRoot(root, log) : SysRoot(root);
    const auto eventRequests = std::make_shared<EventRequests>();
    const auto perfMemory = std::make_shared<PerfMemory>();
    const auto video = std::make_shared<const malivideo::Setup>(settings);
    const ProcessSourceMaker processes = linuxProcesses(root, {});
    return {
        .machine = describeLinuxMachine(sysRoot),
        .makeCollectors = [=] { return linuxCollectors(sysRoot, eventRequests->get(), perfMemory, video, processes); },
        .fingerprint =
            [sysRoot] {
                return listDevices(sysRoot) + conditionsFingerprint(sysRoot) +
                       malivideo::VideoFinder::fingerprint(sysRoot);
            },
        .eventRequests = eventRequests,
        .makeEventLibrary =
            [sysRoot] {
                return withAdrenoEvents(sysRoot,
                                        withNetburstEvents(sysRoot, std::make_unique<PerfEventLibrary>(sysRoot)));
            },
        .readConditions = [sysRoot] { return readLinuxConditions(sysRoot); },
        .makeProcessSource = processes};
}

Hardware localHardware()
{
    return linuxHardware("/");
}

} // namespace countertop
