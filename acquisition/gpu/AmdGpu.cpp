#include "acquisition/gpu/AmdGpuMetrics.h"
#include "acquisition/gpu/Drivers.h"

#include <map>

namespace countertop {
namespace {

using MetricOf = std::function<std::optional<double>(const AmdGpuMetrics&)>;

void addMetric(Collectors& sensors, const SysRoot& root, const Gpu& gpu, const Counter& counter, const MetricOf& pick)
{
    const auto file = std::make_shared<KernelFile>(root.file(gpu.device / "gpu_metrics"));
    const LevelReader read = [file, pick] { return pick(AmdGpuMetrics::parse(file->read().value_or(""))); };
    sensors.push_back(
        levelSensor(counter, gpu.device, gated(read, gpu.whileAwake()), counter.isState() ? 250ms : sensorPeriod));
}

void addAmdThrottleReasons(Collectors& sensors, const SysRoot& root, const Gpu& gpu)
{
    for (const auto& [reason, mask] : {std::pair(Gpu::Reason::Power, AmdGpuMetrics::powerThrottleBits),
                                       std::pair(Gpu::Reason::Current, AmdGpuMetrics::currentThrottleBits),
                                       std::pair(Gpu::Reason::Heat, AmdGpuMetrics::heatThrottleBits)}) {
        addMetric(sensors, root, gpu, gpu.throttleCounter(reason), [bits = mask](const AmdGpuMetrics& metrics) {
            return metrics.throttleBits ? std::optional((*metrics.throttleBits & bits) != 0 ? 100.0 : 0.0)
                                        : std::nullopt;
        });
    }
}

void addApuPower(Collectors& sensors, const SysRoot& root, const Gpu& gpu, const AmdGpuMetrics& metrics)
{
    const Counter socket =
        gpu.counter("socket-power", Phrase::tr("APU with %1"), Phrase::tr("The whole chip: its CPU cores and its GPU."),
                    Unit::Watt, Role::ApuPower);
    if (metrics.socketWatts)
        addMetric(sensors, root, gpu, socket, &AmdGpuMetrics::socketWatts);
    if (metrics.graphicsWatts) {
        Counter graphics =
            metrics.graphicsIsGpuAlone
                ? gpu.counter("graphics-power", Phrase::tr("%1 graphics"), Phrase::tr("The GPU within the APU."),
                              Unit::Watt, Role::IntegratedGpuPower)
                : gpu.counter("graphics-power", Phrase::tr("%1 graphics rail"),
                              Phrase::tr("On some APUs this rail feeds the CPU cores too, so it is in no total."),
                              Unit::Watt);
        graphics.containedIn = socket.id;
        addMetric(sensors, root, gpu, graphics, &AmdGpuMetrics::graphicsWatts);
    }
}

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
    const bool isAwake = gpu.isAwake();
    KernelFile metricsFile = root.file(gpu.device / "gpu_metrics");
    const AmdGpuMetrics metrics = AmdGpuMetrics::parse(isAwake ? metricsFile.read().value_or("") : "");
    const std::vector<std::string> chips = root.list(gpu.device / "hwmon");
    // Only an APU has a northbridge voltage.
    gpu.isDiscrete =
        !metrics.isApu && (chips.empty() || !root.exists(gpu.device / "hwmon" / chips.front() / "in1_input"));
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
    addApuPower(sensors, root, gpu, metrics);
    if (metrics.throttleBits || (!isAwake && root.exists(gpu.device / "gpu_metrics")))
        addAmdThrottleReasons(sensors, root, gpu);

    // The channels have fixed meanings, so they have names even while the GPU sleeps.
    const std::map<std::string, Phrase> names{
        {"temp1", Phrase::tr("%1 edge")},
        {"temp2", Phrase::tr("%1 junction")},
        {"temp3", Phrase::tr("%1 memory")},
        {"freq1", Phrase::tr("%1 core clock")},
        {"freq2", Phrase::tr("%1 memory clock")},
        {"in0", Phrase::tr("%1 voltage")},
        {"fan1", Phrase::tr("%1 fan")},
        {"power1", gpu.isDiscrete ? Phrase::tr("%1 board") : Phrase::tr("APU with %1 (hwmon)")}};
    gpu.addHwmon(sensors, root, [&](const HwmonChannel& channel, Counter& counter) {
        if (const auto name = names.find(channel.name()); name != names.end())
            counter.name = name->second.arg(gpu.label);
        if (channel.name() == "power1" && gpu.isDiscrete) {
            counter.role = Role::DiscreteGpuPower;
        } else if (channel.name() == "power1") {
            counter.description =
                Phrase::tr("The whole chip, CPU cores included. This file loses most of the fraction of a watt.");
            counter.role = metrics.socketWatts ? Role::None : Role::ApuPower;
        }
        return true;
    });
    gpu.sleep->watchActivity(numberIn(root, busy, wholePercent));
}

} // namespace countertop
