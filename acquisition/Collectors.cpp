#include "acquisition/Collectors.h"

#include "acquisition/demo/DemoCollector.h"
#include "acquisition/drm/DrmCollector.h"
#include "acquisition/linux/LinuxMachine.h"
#include "acquisition/perf/PerfCollector.h"
#include "acquisition/proc/CpuLoadCollector.h"
#include "acquisition/proc/DiskCollector.h"
#include "acquisition/proc/KernelEventsCollector.h"
#include "acquisition/proc/MemoryCollector.h"
#include "acquisition/proc/NetworkCollector.h"
#include "acquisition/proc/PressureCollector.h"
#include "acquisition/rapl/RaplCollector.h"

namespace countertop {

Hardware linuxHardware(const std::filesystem::path& root)
{
    const SysRoot sysRoot(root);
    Hardware hardware{describeLinuxMachine(sysRoot), {}};
    auto& all = hardware.collectors;
    // They are read and listed in this order. Energy comes first, so that it is read closest to the tick.
    all.push_back(std::make_unique<RaplCollector>(sysRoot));
    all.push_back(std::make_unique<DrmCollector>(sysRoot));
    all.push_back(std::make_unique<CpuLoadCollector>(sysRoot));
    all.push_back(std::make_unique<PerfCollector>(sysRoot, PerfCollector::Events::Hardware));
    all.push_back(std::make_unique<PerfCollector>(sysRoot, PerfCollector::Events::Software));
    all.push_back(std::make_unique<KernelEventsCollector>(sysRoot));
    all.push_back(std::make_unique<MemoryCollector>(sysRoot));
    all.push_back(std::make_unique<PressureCollector>(sysRoot));
    all.push_back(std::make_unique<DiskCollector>(sysRoot));
    all.push_back(std::make_unique<NetworkCollector>(sysRoot));
    return hardware;
}

Hardware simulatedHardware()
{
    Hardware hardware{DemoCollector::machine(), {}};
    hardware.collectors.push_back(std::make_unique<DemoCollector>());
    return hardware;
}

} // namespace countertop
