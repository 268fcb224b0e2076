#include "acquisition/sources/gpu/drm/AmdMetricsFinder.h"
#include "acquisition/sources/gpu/drm/Drivers.h"

namespace countertop {
namespace {

void addAmdMemory(Collectors& sensors, const SysRoot& root, const Gpu& gpu, const std::string& pool,
                  const Counter& used, const Phrase& sizeName)
{
    gpu.addFile(sensors, root, gpu.device / ("mem_info_" + pool + "_used"), {1, 0}, used);
    gpu.addFile(sensors, root, gpu.device / ("mem_info_" + pool + "_total"), {1, 1},
                limitFor(used, "size", sizeName.arg(gpu.label), Phrase::tr("How much of this memory there is.")));
}

} // namespace

void addAmdGpu(Collectors& sensors, const SysRoot& root, Gpu& gpu)
{
    const std::filesystem::path busy = gpu.device / "gpu_busy_percent";
    const std::vector<std::string> chips = root.list(gpu.device / "hwmon");
    // Only an APU has a northbridge voltage.
    gpu.isDiscrete = chips.empty() || !root.exists(gpu.device / "hwmon" / chips.front() / "in1_input");
    gpu.isListedByAPart = true;
    gpu.hasLoad = root.exists(busy);

    const Phrase reported = Phrase::tr("How busy it is, as the driver reports it.");
    gpu.addFile(sensors, root, busy, wholePercent, gpu.loadCounter(reported));
    gpu.addFile(sensors, root, gpu.device / "mem_busy_percent", wholePercent, gpu.engineCounter("memory", reported));
    gpu.addFile(sensors, root, gpu.device / "vcn_busy_percent", wholePercent, gpu.engineCounter("video", reported));
    addAmdMemory(sensors, root, gpu, "vram",
                 gpu.counter("memory", Phrase::tr("%1 memory used"), Phrase::tr("Video memory in use."), Unit::Byte),
                 Phrase::tr("%1 memory size"));
    addAmdMemory(sensors, root, gpu, "gtt",
                 gpu.counter("shared-memory", Phrase::tr("%1 shared memory"),
                             Phrase::tr("Main memory that the GPU uses."), Unit::Byte),
                 Phrase::tr("%1 shared memory size"));
    gpu.sleep->watchActivity(numberIn(root, busy, wholePercent));
    sensors.push_back(std::make_unique<AmdMetricsFinder>(root, gpu));
}

} // namespace countertop
